import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { readLibrary } from '@/lib/server/library/read-library'
import { deskPage } from '../../../desk-page'
import { Hits } from '../evidence/hits'
import { describeHolding, nameOf } from './shelf'

export const metadata = { title: 'Library' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-library')
  const ruleset = view.slug
  const here = deskPaths.library(ruleset)
  const page = pageOf(await readLibrary(actor, { ruleset }), query.page, 50)
  const hits =
    query.q?.trim() && (await searchEvidence(actor, { ruleset, query: query.q, library: true, page: query.page }))
  const keeps = may(rights, 'keep-evidence')

  return (
    <>
      <Heading
        title="Library"
        actions={
          <>
            {keeps && (
              <LinkButton look="primary" href={`${here}/new`}>
                Add a text
              </LinkButton>
            )}
            {page.total > 1 && <LinkButton href={`${here}/compare`}>Compare two printings</LinkButton>}
          </>
        }
      >
        The text of books and other sources, by printing and page. Only members see it.
      </Heading>
      <div className={layout.stack}>
        {page.total > 0 ? (
          <SearchForm action={here} label="Search held text" query={query.q} />
        ) : (
          <p>
            It holds no text yet. {keeps ? <a href={`${here}/new`}>Paste a page, or add a PDF</a> : 'Archivists add it'}
            .
          </p>
        )}
        {hits ? (
          <Hits ruleset={ruleset} hits={hits} href={(number) => withQuery(here, { q: query.q, page: number })} />
        ) : (
          <>
            <ul className={layout.rows} hidden={page.total === 0}>
              {page.items.map((printing) => (
                <li key={printing.id}>
                  <a href={deskPaths.printing(ruleset, printing.id)}>
                    <strong>{nameOf(printing)}</strong>
                  </a>
                  <p className={layout.muted}>
                    {[printing.publication.game && `About ${printing.publication.game}`, describeHolding(printing)]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </li>
              ))}
            </ul>
            <Pager page={page} href={(number) => withQuery(here, { page: number })} />
          </>
        )}
      </div>
    </>
  )
})
