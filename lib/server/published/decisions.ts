import type { Choice, CouncilDecision } from '../../domain/ledger/council-decision'
import type { Policy } from '../../domain/ledger/policy'
import type { View } from '../../domain/ledger/view'
import { db } from '../db/installation'
import { loadNames } from '../names'

/** What readers see of how the council decided. */
export interface PublicDecision {
  policy: Policy
  editorial: boolean
  /** `dissent` is the reason for an objection, where its author gave it for readers. */
  votes: { name: string; choice: Choice; dissent?: string }[]
  meetings: string[]
}

/** Gives a function that puts names and dissents into any of these decisions. */
export async function decisionReader(
  { slug }: View,
  decisions: (CouncilDecision | undefined)[],
): Promise<(decision: CouncilDecision | undefined) => PublicDecision | null> {
  const nameOf = await loadNames(db())
  const digests = decisions
    .flatMap((decision) => decision?.votes ?? [])
    .flatMap(({ dissent, comment }) => (dissent && comment ? comment : []))
  const comments =
    digests.length > 0 ? await db().comment.findMany({ where: { ruleset: { slug }, digest: { in: digests } } }) : []
  const dissents = new Map(comments.map(({ digest, text }) => [digest, text]))

  return (decision) => {
    if (!decision) return null
    return {
      policy: decision.policy,
      editorial: decision.editorial,
      votes: decision.votes.map(({ person, choice, comment, dissent }) => ({
        name: nameOf(person),
        choice,
        ...(dissent && { dissent: dissents.get(comment ?? '') }),
      })),
      meetings: decision.meetings.map((meeting) => meeting.heldOn),
    }
  }
}
