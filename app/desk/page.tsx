import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { may } from '@/lib/domain/permissions'
import { countCurrent } from '@/lib/domain/precedent/listings'
import { counted, listed } from '@/lib/domain/text'
import { type DeskEntry, readDesk, type Task } from '@/lib/server/desk/read-desk'
import { requireMember } from '@/lib/web/auth/session'
import { removeSampleAction } from './actions'
import { CaseRow } from './case-row'
import { deskPage } from './desk-page'
import { FirstSteps } from './first-steps'
import { ProposalRow } from './proposal-row'
import { StartButton } from './start-button'

export const metadata = { title: 'Desk' }

const TASKS: Record<Task, string> = {
  vote: 'Waits for your vote',
  confirm: 'Confirm a meeting’s record',
  stuck: 'Too few can vote',
  answer: 'Someone objects',
  revise: 'Returned to you',
  finish: 'Your draft',
}

export default deskPage(async ({ actor }) => {
  const { isAdmin } = await requireMember()
  const entries = await readDesk(actor)
  return (
    <>
      <Heading
        title="Your desk"
        actions={
          isAdmin && (
            <LinkButton
              href="/desk/new-ruleset"
              look={entries.some(({ view }) => !view.isSample) ? 'button' : 'primary'}
            >
              <Plus size={18} aria-hidden /> New ruleset
            </LinkButton>
          )
        }
      />
      {isAdmin ? (
        <FirstSteps entries={entries} />
      ) : (
        entries.length === 0 && <p>You have no role in any ruleset. Ask an admin for one.</p>
      )}
      {entries.map((entry) => (
        <RulesetCard key={entry.view.slug} {...entry} />
      ))}
    </>
  )
})

function RulesetCard({ view, rights, waiting, cases, flagged, unresolvedCitations }: DeskEntry): ReactNode {
  const { slug } = view
  const roles = [...rights.roles, ...(rights.admin ? ['admin'] : [])]
  return (
    <section className={layout.card} aria-label={view.settings.title}>
      <div>
        <h2>
          <a href={deskPaths.ruleset(slug)}>{view.settings.title}</a>
        </h2>
        <p className={layout.muted}>
          {counted(countCurrent(view), 'current ruling')} · Your {roles.length > 1 ? 'roles' : 'role'}: {listed(roles)}
          {rights.roles.length === 0 && (
            <>
              . To draft or vote here, <a href="/desk/members">give yourself a role</a>.
            </>
          )}
        </p>
      </div>
      {waiting.length + cases.total + flagged.count + unresolvedCitations === 0 ? (
        <p>
          {view.rulings.size === 0 && may(rights, 'draft')
            ? 'Import your FAQ, or draft the first ruling.'
            : 'Nothing waits for you here.'}
        </p>
      ) : (
        <ul className={layout.rows}>
          {waiting.map((row) => (
            <ProposalRow key={row.number} ruleset={slug} row={row} task={TASKS[row.task]} />
          ))}
          {cases.items.map((row) => (
            <CaseRow key={row.number} ruleset={slug} row={row} />
          ))}
          {cases.total > cases.items.length && (
            <li>
              <a href={deskPaths.cases(slug)}>{counted(cases.total - cases.items.length, 'more open case')}</a>
            </li>
          )}
          {flagged.count > 0 && (
            <li>
              <a href={deskPaths.flags(slug)}>{counted(flagged.count, 'ruling')} flagged for review</a>
              <p className={layout.muted}>
                The first was flagged <Ago time={flagged.since} />
              </p>
            </li>
          )}
          {unresolvedCitations > 0 && (
            <li>
              <a href={`${deskPaths.register(slug, 'publications')}#unresolved`}>
                {counted(unresolvedCitations, 'unknown spelling')} in citations
              </a>
            </li>
          )}
        </ul>
      )}
      <div className={layout.row}>
        {may(rights, 'file-note') && (
          <LinkButton
            look={rights.roles.includes('referee') ? 'primary' : 'button'}
            href={`${deskPaths.cases(slug)}/new`}
          >
            Log a dispute
          </LinkButton>
        )}
        <StartButton view={view} rights={rights} change={{ kind: 'create' }}>
          New ruling
        </StartButton>
        {may(rights, 'draft') && view.rulings.size > 0 && (
          <LinkButton href={deskPaths.rulings(slug)}>Change a ruling</LinkButton>
        )}
        {may(rights, 'preview-import') && <LinkButton href={deskPaths.import(slug)}>Import</LinkButton>}
        {may(rights, 'read-proposals') && <LinkButton href={deskPaths.ruleset(slug)}>Proposals</LinkButton>}
        {may(rights, 'read-cases') && <LinkButton href={deskPaths.cases(slug)}>Cases</LinkButton>}
        <LinkButton href={paths.faq(slug)}>Read the FAQ</LinkButton>
        {view.isSample && rights.admin && (
          <ActionButton
            action={removeSampleAction}
            look="danger"
            confirm="Remove the sample ruleset and its sample accounts for good?"
          >
            Remove the sample
          </ActionButton>
        )}
      </div>
    </section>
  )
}
