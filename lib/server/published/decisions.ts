import type { Choice, CouncilDecision } from '../../domain/ledger/council-decision'
import type { Policy } from '../../domain/ledger/policy'
import type { View } from '../../domain/ledger/view'
import { db } from '../db/installation'
import { loadVoters } from '../views/voters'
import { followedVoters } from './current'

/** What readers see of how the council decided. */
export interface PublicDecision {
  policy: Policy
  editorial: boolean
  /** `dissent` is the reason for an objection, where its author gave it for readers. */
  votes: { name: string; choice: Choice; dissent?: string }[]
  meetings: string[]
}

/** Gives a function that puts names and dissents into any decision of this ruleset. */
export async function decisionReader({
  slug,
}: View): Promise<(decision: CouncilDecision | undefined) => PublicDecision | null> {
  const { nameOf, dissents } = followedVoters(slug) ?? (await loadVoters(db(), slug))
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
