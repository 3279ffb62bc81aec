import type { Policy } from '../council/policy'
import type { Ballot } from '../council/tally'
import type { Story } from '../precedent/story'
import type { RegisterEdit } from '../register/items'
import type { Content } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import type { Settings } from './settings'

export interface NewRevision {
  ruling: string
  number: number
  content: Content
}

export interface NewErratum {
  id: string
  content: ErratumContent
}

/** How the council decided. People are opaque ids; an objection's reason and the minutes are salted digests. */
export interface Decision {
  proposal: number
  version: number
  /** The digest of the version that was voted on. */
  digest: string
  policy: Policy
  editorial: boolean
  authors: string[]
  electorate: string[]
  votes: (Ballot & { comment: string | null })[]
  meetings: { heldOn: string; minutes: string; recordedBy: string; confirmedBy: string }[]
}

export type Filing = [ruling: string, section: string]

/** What one entry says, apart from the revisions and errata that it publishes. */
export interface Statement {
  kind: 'register' | 'adoption' | 'decision' | 'case' | 'redaction'
  reason: string
  settings?: Settings
  register?: RegisterEdit
  reaffirmed?: string[]
  /** The order in which its rulings join their sections. Without it, that is the order of the revisions. */
  filings?: Filing[]
  adoptionOpen?: boolean
  decision?: Decision
  /** Of the cases that it links to their rulings, or unlinks. */
  stories?: Story[]
  /** The digests of the published excerpts that a redaction rewrote. */
  redacted?: string[]
}

/** The body that is stored and hashed. It names revisions and errata, which have tables of their own, by digest. */
export interface EntryBody extends Statement {
  revisions: { ruling: string; number: number; digest: string }[]
  errata: { id: string; digest: string }[]
}

/** An entry with the content that it names. */
export interface Entry {
  sequence: number
  hash: string
  recordedAt: string
  statement: Statement
  revisions: NewRevision[]
  errata: NewErratum[]
}
