import type { Moment } from '../dates/moment'
import type { Message } from '../messages/message'
import type { RegisterEdit } from '../register/items'
import type { Content } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import type { BuilderEdit } from './builder-state'
import type { CouncilDecision } from './council-decision'
import type { Mask } from './masks'
import type { NewNumbering } from './numbering'
import type { NewPack } from './pack-schema'
import type { Confirmation } from './review-cause'
import type { Settings } from './settings'
import type { Story } from './story'
import type { NewTranslation } from './translation'

export interface NewRevision {
  ruling: string
  number: number
  content: Content
}

export interface NewErratum {
  id: string
  content: ErratumContent
}

/** A name for one sequence: the one before the entry that says so, which can then vouch for the dataset's bytes. */
export interface NewRelease {
  /** For its address. */
  id: string
  name: string
  preface: string
  sequence: number
  sha256: string
  size: number
  /** Counts its notes, which compare it with the release before. */
  counts: Partial<Record<string, number>>
}

export interface Release extends NewRelease {
  releasedAt: string
  /** Set while the council withholds its download, because that holds a redacted name. */
  withheldAt?: string
}

export type Filing = [ruling: string, section: string]

/** What one entry says, apart from the revisions and errata that it publishes. */
export interface Statement {
  kind: 'register' | 'adoption' | 'decision' | 'case' | 'redaction' | 'review' | 'release' | 'pack'
  /** A person's words, or a message that the program made. Older entries hold the program's as a string too. */
  reason: string | Message
  /** The earliest entries have no interval of review. */
  settings?: Omit<Settings, 'reviewMonths'> & Partial<Settings>
  register?: RegisterEdit
  reaffirmed?: string[]
  /** The order in which its rulings join their sections. Without it, that is the order of the revisions. */
  filings?: Filing[]
  adoptionOpen?: boolean
  decision?: CouncilDecision
  /** The stories of the cases that it links to their rulings, or unlinks. */
  stories?: Story[]
  /** The digests of the published excerpts and dissents that a redaction rewrote. */
  redacted?: string[]
  masks?: Mask[]
  withholding?: { release: string; isWithheld: boolean }
  confirmed?: Confirmation[]
  release?: NewRelease
  /** Whole: new, or replacing the one with its number. */
  pack?: NewPack
  builder?: BuilderEdit
  numbering?: NewNumbering
  translations?: NewTranslation[]
  /** Adds other ways of asking rulings' questions, or takes them away again. */
  phrasings?: { ruling: string; text: string; isRemoved?: true }[]
  /** True in the first entry of a ruleset that starts in private, and false in the one that publishes it. */
  isPrivate?: boolean
}

/** The body that is stored and hashed. It names revisions and errata, which have tables of their own, by digest. */
export interface EntryBody extends Statement {
  revisions: { ruling: string; number: number; digest: string }[]
  errata: { id: string; digest: string }[]
}

/** An entry with the content that it names. */
export interface Entry extends Moment {
  hash: string
  statement: Statement
  revisions: NewRevision[]
  errata: NewErratum[]
}
