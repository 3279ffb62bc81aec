import { ItemView } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readHeldPage, readLibrary } from '@/lib/server/library/read-library'
import { stampOf } from '@/lib/server/shown'
import { deskPage } from '../../../../desk-page'
import { editPrintingAction, mergePrintingsAction } from '../actions'
import { describeHolding, nameOf, PrintingInputs, pageIn } from '../shelf'

export const metadata = { title: 'Library' }

export default deskPage<'ruleset' | 'id'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-library')
  const ruleset = view.slug
  const library = await readLibrary(actor, { ruleset })
  const printing = library.find(({ id, merged }) => id === params.id || merged.includes(params.id))
  if (!printing) throw new Refusal('not-found', 'The library has no such printing.')
  const { id, pages, publication, language, region, year } = printing
  const siblings = library.filter((other) => other !== printing && other.publication.id === publication.id)
  const asked = pageIn(printing, query.at)
  const shown = asked ?? pages[0]
  const item = shown && (await readHeldPage(actor, { ruleset, printing: id, evidence: shown.id }))
  const place = shown ? pages.indexOf(shown) : 0
  const keeps = may(rights, 'keep-evidence')

  return (
    <div className={layout.measure}>
      <Heading title={nameOf(printing)} above={<a href={deskPaths.library(ruleset)}>Library</a>}>
        {publication.game && `About ${publication.game}. `}It holds {describeHolding(printing)}.
      </Heading>
      {!asked && <Notice tone="warn">Page {query.at} is not held.</Notice>}
      {pages.length > 1 && (
        <div className={layout.spread}>
          <form className={layout.inline}>
            <input name="at" aria-label="Page" placeholder="Page" size={5} inputMode="numeric" />
            <Button type="submit">Go</Button>
          </form>
          <div className={layout.row}>
            {Object.entries({ Previous: pages[place - 1], Next: pages[place + 1] }).map(
              ([label, page]) =>
                page && (
                  <LinkButton key={label} href={deskPaths.printing(ruleset, id, page.id)}>
                    {label}
                  </LinkButton>
                ),
            )}
          </div>
        </div>
      )}
      {item && item.page !== null && <h2>Page {item.page}</h2>}
      {item && <ItemView ruleset={ruleset} item={item} />}
      <div className={layout.row}>
        {library.length > 1 && (
          <LinkButton
            href={withQuery(`${deskPaths.library(ruleset)}/compare`, { left: id, leftAt: item?.page ?? item?.id })}
          >
            Compare with another printing
          </LinkButton>
        )}
        {keeps && (
          <LinkButton href={withQuery(`${deskPaths.library(ruleset)}/new`, { printing: id })}>Add pages</LinkButton>
        )}
        {keeps && item && (
          <LinkButton href={`${deskPaths.thread(ruleset, item.id)}/edit`}>Correct or translate</LinkButton>
        )}
        {keeps && item && (
          <LinkButton href={withQuery(deskPaths.cases(ruleset), { add: item.id })}>Add to a case</LinkButton>
        )}
        {keeps && item?.parentId && (
          <LinkButton href={deskPaths.file(ruleset, item.parentId, 'original')}>Download its file</LinkButton>
        )}
      </div>
      {keeps && (
        <details>
          <summary>Correct the printing or its page numbers</summary>
          <Form
            action={editPrintingAction.bind(null, ruleset, id)}
            shown={stampOf({ language, region, year, firstPage: pages[0]?.page ?? null })}
          >
            <PrintingInputs printing={printing} />
            {typeof pages[0]?.page === 'number' && (
              <TextField
                name="firstPage"
                label="The first held page is page"
                hint="The others follow."
                defaultValue={pages[0].page}
              />
            )}
            <Submit look="button">Save the printing</Submit>
          </Form>
        </details>
      )}
      {keeps && siblings.length > 0 && (
        <details open={siblings.some(({ label }) => label === printing.label)}>
          <summary>Merge it into another printing</summary>
          <Form action={mergePrintingsAction.bind(null, ruleset, id)}>
            <Select
              name="into"
              label="Merge into"
              hint="For one printing that is held twice. Its pages go to that one, which keeps its own where both have a page."
              options={[
                ['', 'Choose…'],
                ...siblings.map((other) => [other.id, `${nameOf(other)}: ${describeHolding(other)}`] as const),
              ]}
            />
            <Submit look="danger">Merge the printings</Submit>
          </Form>
        </details>
      )}
    </div>
  )
})
