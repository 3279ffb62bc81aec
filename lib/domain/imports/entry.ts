import type { RichText } from '../richtext/nodes'

/** One ruling as a file states it. */
export interface FileEntry {
  /** Where its question starts, from 1. */
  line: number
  lastLine: number
  /** The headings above it, outermost first, as written. */
  section: string[]
  /** The id of the authority that a heading named, if one did. */
  authority: string | null
  question: string | null
  answer: RichText
  citations: string[]
}

/** Input that is in no entry. Together with the entries and their headings, it accounts for the whole file. */
export interface Skipped {
  line: number
  reason: string
  text: string
}
