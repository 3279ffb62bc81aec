import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { KIND_LABELS } from '@/lib/domain/evidence/item'
import { may } from '@/lib/domain/permissions'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { LISTED_KINDS, listEvidence, type ThreadRow } from '@/lib/server/evidence/list-evidence'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { deskPage } from '../../../desk-page'
import { Hits } from './hits'

export const metadata = { title: 'Evidence' }

const TABS = { mail: 'Mail', note: 'Field notes', minutes: 'Minutes', forum: 'Forums', question: 'From readers' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-evidence')
  const ruleset = view.slug
  const here = deskPaths.evidence(ruleset)
  const kind = LISTED_KINDS.find((listed) => listed === query.kind)
  const hits = query.q?.trim() && (await searchEvidence(actor, { ruleset, query: query.q, page: query.page }))
  const page = hits ? null : await listEvidence(actor, { ruleset, kind, page: query.page })

  return (
    <>
      <Heading
        title="Evidence"
        actions={
          may(rights, 'keep-evidence') && (
            <>
              <LinkButton look="primary" href={`${here}/new`}>
                Add evidence
              </LinkButton>
              <LinkButton href={`${here}/redact`}>Redact a name</LinkButton>
            </>
          )
        }
      >
        Notes, minutes, mail and forum threads. Only archivists and the council see them.
      </Heading>
      <div className={layout.stack}>
        <SearchForm action={here} label="Search evidence and held text" query={query.q} />
        {hits && (
          <Hits ruleset={ruleset} hits={hits} href={(number) => withQuery(here, { q: query.q, page: number })} />
        )}
        {page && (
          <>
            <Tabs
              label="Kind"
              tabs={[undefined, ...LISTED_KINDS].map((own) => ({
                label: own ? TABS[own] : 'All',
                href: withQuery(here, { kind: own }),
                isCurrent: own === kind,
              }))}
            />
            {page.total === 0 ? (
              <p>
                There is none yet.{' '}
                {may(rights, 'keep-evidence') ? (
                  <a href={`${here}/new`}>Add a note, or import the mailing list</a>
                ) : (
                  'Archivists add it'
                )}
                .
              </p>
            ) : (
              <ul className={layout.rows}>
                {page.items.map((row) => (
                  <li key={row.id}>
                    <a href={deskPaths.thread(ruleset, row.id)}>
                      <strong>{row.heading}</strong>
                    </a>
                    <p className={layout.muted}>{describe(row)}</p>
                  </li>
                ))}
              </ul>
            )}
            <Pager page={page} href={(number) => withQuery(here, { kind, page: number })} />
          </>
        )}
      </div>
    </>
  )
})

function describe({ kind, count, author, event, table, date, cases }: ThreadRow): string {
  const what = kind === 'mail' ? counted(count, 'message') : KIND_LABELS[kind]
  const facts = [
    what,
    author,
    event,
    table && `table ${table}`,
    date && describeDate(date),
    ...cases.map((number) => `case ${number}`),
  ]
  return facts.filter(Boolean).join(' · ')
}
