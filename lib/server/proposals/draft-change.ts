import type { Change } from '../../domain/council/change'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { Proposal } from '../db/generated/client'
import { asJson, fromJson } from '../db/installation'
import type { Scope } from '../scope'
import { recordEdit } from './proposal'

export interface StoredChange {
  change: Change
  saves: number
}

export async function loadChange({ tx }: Scope, proposal: Proposal, key: string): Promise<StoredChange> {
  const row = await tx.draftChange.findUnique({ where: { proposalId_key: { proposalId: proposal.id, key } } })
  if (!row) throw new Refusal('conflict', msg('proposal.changeNotProposal', { number: proposal.number }))
  return { change: fromJson(row.change), saves: row.saves }
}

/** Gives the new count of saves. */
export async function replaceChange(scope: Scope, proposal: Proposal, change: Change): Promise<number> {
  const { saves } = await scope.tx.draftChange.update({
    where: { proposalId_key: { proposalId: proposal.id, key: change.key } },
    data: { change: asJson(change), saves: { increment: 1 } },
  })
  await recordEdit(scope, proposal)
  return saves
}
