import type { ProposalText } from '../../domain/council/change'
import { verbatim } from '../../domain/messages/message'
import { refuseProblems } from '../../domain/refusal'
import type { Proposal } from '../db/generated/client'
import { digestOf } from '../digest'
import type { Scope } from '../scope'

/** Refuses while editors see text that the draft could not take, since submitting would leave it out unnoticed. */
export async function requireNoFaults(
  { tx }: Scope,
  { id }: Proposal,
  { changes, ...summary }: ProposalText,
): Promise<void> {
  const rows = await tx.liveDocument.findMany({
    where: { proposalId: id, fault: { not: null } },
    omit: { state: true },
  })
  const standing = rows.filter(
    ({ key, digest }) => digest === digestOf(key ? changes.find((change) => change.key === key) : summary),
  )
  refuseProblems(
    standing.map(({ key, fault }) => ({ field: key ? `changes.${key}` : 'reason', message: verbatim(fault ?? '') })),
  )
}
