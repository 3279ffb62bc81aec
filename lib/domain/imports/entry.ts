import type { Message } from '../messages/message'
import type { RichText } from '../richtext/nodes'
import type { Diagram } from '../richtext/pictures'
import type { Verdict } from '../rulings/content'
import type { Subject } from './subjects'

/** One ruling as a file states it. An optional field is absent where the file says nothing of it. */
export interface FileEntry {
  /** Where its question starts, from 1. */
  line: number
  lastLine: number
  /** The passage as the file has it, to show beside what was understood. */
  original: string
  /** The headings above it, outermost first, as written. */
  section: string[]
  otherSections?: string[][]
  /** The id of the authority that the file named for it, if it did. */
  authority: string | null
  /** The name that the file gives instead, which the register may lack. */
  newAuthority?: string
  question: string | null
  answer: RichText
  citations: string[]
  note?: RichText
  decided?: string
  verdict?: Verdict | null
  /** The names of the game things that it is about. */
  terms?: string[]
  /** The things that it is listed under. The last of its headings may be the name of one. */
  subjects?: Subject[]
  /** The id that an export gave it. */
  id?: string
  retired?: boolean
}

export interface PlacedEntry extends FileEntry {
  file: string
  /** The folder or zip that its file is in, if that is all one archive. */
  source?: string
  authority: string
  /** The headings that it is filed under: `section` and `otherSections`, once corrected. */
  paths: string[][]
  /** The ids of its subjects' terms. */
  filedUnder?: string[]
  /** False in a file that gives no sources at all, which then takes none away. */
  statesSources: boolean
  /** The date given for its whole file. It only fills a gap. */
  fileDate: string | null
}

/** Input that is in no entry. Together with the entries and their headings, it accounts for the whole file. */
export interface Skipped {
  line: number
  reason: Message
  text: string
  /** Where it is a picture that could be read. If an entry or an erratum stands around it, it goes there. */
  diagram?: Diagram
  /** Where it is prose that introduces a section or, with an empty path, an authority. */
  introduction?: { section: string[]; authority: string | null; text: RichText }
}

/** Something that was read one way and could have been meant another. */
export interface Warning {
  line: number
  message: Message
}

/** A name that entries cite, and the address that it stands for. */
export interface Reference {
  name: string
  url: string
}

/** What a reader found in one file. */
export interface Findings {
  entries: FileEntry[]
  skipped: Skipped[]
  warnings: Warning[]
}
