import { redirect } from 'next/navigation'
import { deskPaths, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { Tabs } from '@/components/ui/tabs'
import { may } from '@/lib/domain/permissions'
import { WAITS } from '@/lib/domain/review/health'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { deskPage } from '../../desk-page'
import { ProposalRow } from '../../proposal-row'
import { StartButton } from '../../start-button'

export const metadata = { title: 'Proposals' }

const CLOSED = ['enacted', 'withdrawn'] as const

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'enter')
  const { slug } = view
  if (!may(rights, 'read-proposals')) redirect(deskPaths.cases(slug))
  const state = CLOSED.find((closed) => closed === query.state)
  const [waiting, wait] = Object.entries(WAITS).find(([own]) => own === query.waiting) ?? []
  const page = await listProposals(actor, {
    ruleset: slug,
    states: state ? [state] : OPEN_STATES,
    waiting,
    page: query.page,
  })
  const here = deskPaths.ruleset(slug)

  return (
    <>
      <Heading
        title="Proposals"
        actions={
          <>
            <StartButton view={view} rights={rights} change={{ kind: 'create' }} look="primary">
              New ruling
            </StartButton>
            <StartButton view={view} rights={rights} change={{ kind: 'erratum' }}>
              New erratum
            </StartButton>
          </>
        }
      />
      <div className={layout.stack}>
        <Tabs
          label="State"
          tabs={[
            { label: 'Open', href: here, isCurrent: !state },
            { label: 'Enacted', href: withQuery(here, { state: 'enacted' }), isCurrent: state === 'enacted' },
            { label: 'Withdrawn', href: withQuery(here, { state: 'withdrawn' }), isCurrent: state === 'withdrawn' },
          ]}
        />
        {wait && (
          <p>
            <strong>{counted(page.total, 'proposal')}</strong>, waiting: {wait.toLowerCase()}.{' '}
            <a href={here}>Show all</a>
          </p>
        )}
        {page.total === 0 && !wait ? (
          <p>
            No proposal is {state ?? 'open'}.{' '}
            {may(rights, 'draft') ? (
              <>
                You can <a href={deskPaths.import(slug)}>import a FAQ</a>, draft a new ruling, or{' '}
                <a href={deskPaths.rulings(slug)}>change a published one</a>.
              </>
            ) : (
              'Archivists draft them.'
            )}
          </p>
        ) : (
          <ul className={layout.rows}>
            {page.items.map((row) => (
              <ProposalRow key={row.number} ruleset={slug} row={row} />
            ))}
          </ul>
        )}
        <Pager page={page} href={(number) => withQuery(here, { state, waiting, page: number })} />
      </div>
    </>
  )
})
