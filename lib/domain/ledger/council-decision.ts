import type { Policy } from './policy'

export const CHOICES = ['approve', 'object', 'abstain'] as const
export type Choice = (typeof CHOICES)[number]

export interface Ballot {
  person: string
  choice: Choice
}

/** How the council decided. People are opaque ids; an objection's reason and the minutes are salted digests. */
export interface CouncilDecision {
  proposal: number
  version: number
  /** The digest of the version that was voted on. */
  digest: string
  policy: Policy
  editorial: boolean
  authors: string[]
  electorate: string[]
  /** `dissent` marks an objection whose reason its author gave for readers. */
  votes: (Ballot & { comment: string | null; dissent?: true })[]
  /** `attested` marks a record that may be older than the version, and stands on its recorder's word. */
  meetings: { heldOn: string; minutes: string; recordedBy: string; confirmedBy: string; attested?: true }[]
  unseen?: Unseen
  /** The rulings for which it was only bookkeeping. It is stored, since older decisions counted as reviews of those. */
  unreviewed?: string[]
}

/** What came up while a vote was open. The decision settles none of it. */
export interface Unseen {
  /** The sequence when the version was submitted. A cause that the ledger recorded after it is unseen. */
  since: number
  /** So are these flags, whose cause may be older: a new alias can raise one, and a dismissal can be undone. */
  flags: { ruling: string; key: string }[]
}
