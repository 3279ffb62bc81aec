import { ItemView } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Disclosure, Heading, Narrow } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { msg, t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { readHeldPage, readLibrary } from '@/lib/server/library/read-library'
import { stampOf } from '@/lib/server/shown'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { editPrintingAction, mergePrintingsAction } from '../actions'
import { describeHolding, nameOf, PrintingInputs, pageIn } from '../shelf'

export const generateMetadata = titled('library.library')

export default rulesetPage<'id'>('read-library', async ({ actor, rights, ruleset, params, query }) => {
  const library = await readLibrary(actor, { ruleset })
  const printing = library.find(({ id, merged }) => id === params.id || merged.includes(params.id))
  if (!printing) throw new Refusal('not-found', msg('library.libraryNoSuch'))
  const { id, pages, publication, language, region, year } = printing
  const siblings = library.filter((other) => other !== printing && other.publication.id === publication.id)
  const asked = pageIn(printing, query.at)
  const shown = asked ?? pages[0]
  const item = shown && (await readHeldPage(actor, { ruleset, printing: id, evidence: shown.id }))
  const place = shown ? pages.indexOf(shown) : 0
  const keeps = may(rights, 'keep-evidence')

  return (
    <Narrow>
      <Heading title={nameOf(printing)} above={<a href={deskPaths.library(ruleset)}>{t('library.library')}</a>}>
        {publication.game && `${t('library.about', { game: publication.game })}. `}
        {t('library.itHolds', { holding: describeHolding(printing) })}
      </Heading>
      {!asked && <Notice tone="warn">{t('library.pageNotHeld', { at: query.at })}</Notice>}
      {pages.length > 1 && (
        <div className={layout.spread}>
          <form className={layout.inline}>
            <input
              name="at"
              aria-label={t('library.page')}
              placeholder={t('library.page')}
              size={5}
              inputMode="numeric"
            />
            <Button type="submit">{t('library.go')}</Button>
          </form>
          <Cluster>
            {Object.entries({ [t('ui.previous')]: pages[place - 1], [t('ui.next')]: pages[place + 1] }).map(
              ([label, page]) =>
                page && (
                  <LinkButton key={label} href={deskPaths.printing(ruleset, id, page.id)}>
                    {label}
                  </LinkButton>
                ),
            )}
          </Cluster>
        </div>
      )}
      {item && item.page !== null && <h2>{t('library.pageNumber', { page: item.page })}</h2>}
      {item && <ItemView ruleset={ruleset} item={item} />}
      <Cluster>
        {library.length > 1 && (
          <LinkButton
            href={withQuery(`${deskPaths.library(ruleset)}/compare`, { left: id, leftAt: item?.page ?? item?.id })}
          >
            {t('library.compareAnotherPrinting')}
          </LinkButton>
        )}
        {keeps && (
          <LinkButton href={withQuery(`${deskPaths.library(ruleset)}/new`, { printing: id })}>
            {t('library.addPages')}
          </LinkButton>
        )}
        {keeps && item && (
          <LinkButton href={`${deskPaths.thread(ruleset, item.id)}/edit`}>{t('library.correctOrTranslate')}</LinkButton>
        )}
        {keeps && item && (
          <LinkButton href={withQuery(deskPaths.cases(ruleset), { add: item.id })}>{t('library.addCase')}</LinkButton>
        )}
        {keeps && item?.parentId && (
          <LinkButton href={deskPaths.file(ruleset, item.parentId, 'original')}>
            {t('library.downloadItsFile')}
          </LinkButton>
        )}
      </Cluster>
      {keeps && (
        <Disclosure summary={t('library.correctPrintingPage')}>
          <Form
            action={editPrintingAction.bind(null, ruleset, id)}
            shown={stampOf({ language, region, year, firstPage: pages[0]?.page ?? null })}
          >
            <PrintingInputs printing={printing} />
            {typeof pages[0]?.page === 'number' && (
              <TextField name="firstPage" {...labelAndHint('library.firstHeldPage')} defaultValue={pages[0].page} />
            )}
            <Submit look="button">{t('library.saveThePrinting')}</Submit>
          </Form>
        </Disclosure>
      )}
      {keeps && siblings.length > 0 && (
        <Disclosure
          open={siblings.some(({ label }) => label === printing.label)}
          summary={t('library.mergeIntoAnother')}
        >
          <Form action={mergePrintingsAction.bind(null, ruleset, id)}>
            <Select
              name="into"
              {...labelAndHint('library.mergeInto')}
              options={[
                ['', t('library.choose')],
                ...siblings.map((other) => [other.id, `${nameOf(other)}: ${describeHolding(other)}`] as const),
              ]}
            />
            <Submit look="danger">{t('library.mergeThePrintings')}</Submit>
          </Form>
        </Disclosure>
      )}
    </Narrow>
  )
})
