import { describeReturn } from '../../domain/council/blockers'
import { log } from '../audit'
import type { Proposal, ProposalState } from '../db/generated/client'
import { setState } from '../proposals/proposal'
import { loadVoteCount } from '../proposals/version'
import type { Scope } from '../scope'
import { enact } from './enact'

/** Acts on the votes as they stand: publishes the version, returns it, or leaves it open. Safe to repeat. */
export async function settle(scope: Scope, proposal: Proposal): Promise<ProposalState> {
  const count = await loadVoteCount(scope, proposal)
  if (count.tally.outcome === 'carried') return enact(scope, proposal, count)
  if (count.tally.outcome !== 'returned') return 'voting'
  await setState(scope, proposal, 'returned', describeReturn(count.tally))
  await log(scope, 'proposal.return', { proposal: proposal.number })
  return 'returned'
}

/** Settles every open vote. A change of the council can decide a vote without one being cast. */
export async function settleAll(scope: Scope): Promise<void> {
  const where = { rulesetId: scope.rulesetId, state: 'voting' } as const
  for (const { id } of await scope.tx.proposal.findMany({ where, orderBy: { number: 'asc' }, select: { id: true } }))
    await settleIfVoting(scope, id)
}

/** Reads the proposal afresh, since enacting another can give it a new version, or return it. */
export async function settleIfVoting(scope: Scope, id: string): Promise<void> {
  const proposal = await scope.tx.proposal.findFirst({ where: { id, state: 'voting' } })
  if (proposal) await settle(scope, proposal)
}
