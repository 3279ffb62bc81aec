import type { Message } from '@/lib/domain/messages/message'
import { isEqual } from '../../domain/canonical-json'
import { checkChanges } from '../../domain/council/check'
import { whyNotEditorial } from '../../domain/council/editorial'
import type { Plan } from '../../domain/council/plan'
import { electorateOf } from '../../domain/council/tally'
import { msg, sentences } from '../../domain/messages/message'
import type { Problem } from '../../domain/refusal'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { notify } from '../notifications/notify'
import type { Scope } from '../scope'
import { setState } from './proposal'
import { rebased } from './revisions'
import { loadCouncil, loadVersionText, loadVoteCount, openVersion } from './version'

/**
 * After a ledger entry: a version before the council whose base has moved is merged into a new one for a new vote.
 * One in conflict, or that can no longer be published, goes back to its authors with its draft untouched.
 */
export async function refreshOpenVersions(scope: Scope, plan: Plan): Promise<void> {
  const revised = new Set(plan.revisions.map((revision) => revision.ruling))
  const creates = plan.errata.length > 0 || plan.revisions.some((revision) => revision.number === 1)
  const open = await scope.tx.proposal.findMany({ where: { rulesetId: scope.rulesetId, state: 'voting' } })

  const translating = await scope.tx.proposalVersion.findMany({
    where: { proposalId: { in: open.map(({ id }) => id) }, changes: { array_contains: [{ kind: 'translate' }] } },
    select: { proposalId: true },
  })
  for (const proposal of open) {
    const { rulings, authors } = await scope.tx.proposalVersion.findUniqueOrThrow({
      where: { proposalId_number: { proposalId: proposal.id, number: proposal.version } },
      select: { rulings: true, authors: true },
    })
    const translates = translating.some(({ proposalId }) => proposalId === proposal.id)
    if (creates || translates || rulings.some((id) => revised.has(id)))
      await refresh(scope, proposal, authors, 'merged')
  }
}

/**
 * After `person` has joined the council: a version that had too few voters is reopened, as a new one on which they and
 * all who join later can vote. That includes one that went back to its authors for that cause alone.
 */
export async function reopenShortOfVoters(scope: Scope, person: string): Promise<void> {
  const council = await loadCouncil(scope)
  const proposals = await scope.tx.proposal.findMany({
    where: { rulesetId: scope.rulesetId, state: { in: ['voting', 'returned'] } },
    orderBy: { number: 'asc' },
  })
  for (const proposal of proposals) {
    const { version, tally } = await loadVoteCount(scope, proposal)
    if (proposal.state === 'voting' && version.origin === 'reopened') {
      if (tally.voters.includes(person)) await notify(scope, 'vote', proposal.number, [person])
      continue
    }
    const isStuck = proposal.state === 'voting' || (tally.outcome === 'returned' && tally.objections === 0)
    const electorate = electorateOf(council, version.authors, scope.view.settings.policy)
    if (tally.tooFewVoters && isStuck && electorate.length > tally.voters.length)
      await refresh(scope, proposal, version.authors, 'reopened')
  }
}

async function refresh(
  scope: Scope,
  proposal: Proposal,
  authors: string[],
  origin: 'merged' | 'reopened',
): Promise<void> {
  const text = await loadVersionText(scope, proposal)
  const changes = await rebased(scope, text.changes)
  const problems = checkChanges(scope.view, changes)
  if (problems.length > 0) {
    const note = msg('proposal.somethingElsePublished', { problems: describeProblems(problems) })
    await setState(scope, proposal, 'returned', note)
    await log(scope, 'proposal.return', { proposal: proposal.number })
  } else if (origin === 'reopened' || !isEqual(changes, text.changes)) {
    const editorial = text.editorial && whyNotEditorial(scope.view, changes) === null
    await openVersion(scope, proposal, { ...text, editorial, changes }, { origin, authors })
    await log(scope, origin === 'merged' ? 'proposal.merge' : 'proposal.reopen', { proposal: proposal.number })
  }
}

export function describeProblems([first, ...rest]: Problem[]): Message | undefined {
  const more = rest.length > 0 ? [msg('input.moreProblems', { count: rest.length })] : []
  return first && sentences(first.message, ...more)
}
