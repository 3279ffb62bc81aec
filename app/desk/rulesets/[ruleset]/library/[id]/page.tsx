import { ItemView } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readHeldPage, readLibrary } from '@/lib/server/library/read-library'
import { deskPage } from '../../../../desk-page'
import { editPrintingAction } from '../actions'
import { describeHolding, nameOf, PrintingInputs, pageIn } from '../shelf'

export const metadata = { title: 'Library' }

export default deskPage<'ruleset' | 'id'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-library')
  const ruleset = view.slug
  const library = await readLibrary(actor, { ruleset })
  const printing = library.find(({ id }) => id === params.id)
  if (!printing) throw new Refusal('not-found', 'The library has no such printing.')
  const { id, pages, publication } = printing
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
          <Form action={editPrintingAction.bind(null, ruleset, id)}>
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
    </div>
  )
})
