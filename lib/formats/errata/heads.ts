import { PAGES, readPageList } from '../../domain/pages'
import { oneLine } from '../../domain/text'
import { type Block, textOf } from '../document/blocks'
import { typedItem } from '../document/typed'

/** The line that opens an erratum. */
export interface Head {
  pages: number[]
  title: string
  /** The words before the pages, as in "Rulebook page 12". */
  book: string
  /** The correction, where it starts on this line. */
  text: string
  /** It has no page, and nothing in its wording shows that it is a correction. */
  isWeak?: boolean
}

export const VERBS =
  'replace|change|add|delete|insert|remove|ignore|amend|update|swap|strike|substitute|should read|ersetzen?|ändern?|streichen?|ergänzen?|füge'
export const INSTRUCTION = new RegExp(String.raw`(?<!\p{L})(?:${VERBS})(?!\p{L})`, 'iu')
/** Where a sentence begins with one of those verbs. */
const INSTRUCTION_STARTS = new RegExp(String.raw`(?:^|[.:]\s|\s[-–—]\s)(?=(?:${VERBS})\s)`, 'iu')
/** What can part the pages from the title: a dash, a colon, a full stop, "under", or a space before a capital. */
const SEPARATOR = /^(?:\s(?:under|unter)\s(?=[\p{Lu}*"“'‘])|\s?[-–—:|](?!\d)\s?|[.,)]:?\s|\s(?=[\p{Lu}(])|[.)]?$)/u
/** A book's name after the pages: "Page 12 (Rulebook) - " or "Page 12 of the Rulebook: ". */
const BOOK_AFTER = /^\s(?:\(([^()]{2,60})\)|(?:of|in|im) (?:the )?(\p{Lu}[^.:–—-]{1,60}?))(?=\s?[-–—:]\s)/u
/** Up to five words that start with a capital, but not with a word that says where to look. */
const NAME =
  /^(?!(?:See|On|In|At|From|Also|Top|Bottom|Left|Right|First|Second|Last)\b)\p{Lu}[\p{L}&'’]*(?: [\p{L}\d&'’]+){0,4}$/u
/** In characters. Longer text is the correction itself. */
const MAX_TITLE = 200

/** A dash before a number that starts the title: " - 5. Close combat" or " - 2+ saves". */
const DASH_BEFORE_NUMBER = /\s[-–—]\s\d+(?:[.)]\s|\+|\s(?![-–—:&(]|[au]nd\b))/

/** "Page 37 - Re-rolls", "Pages 8 & 30: Profiles", "p. 12. Delete the last line", or with a book's name in front. */
export function leadingHead(block: Block, isBook: (name: string) => boolean): Head | null {
  const line = lineOf(block)
  // In "Page 273 - 5. Close combat", the dash makes no range.
  const numbered = line.slice(0, 200).search(DASH_BEFORE_NUMBER)
  const [match] = line.slice(0, numbered < 0 ? 200 : numbered).matchAll(PAGES)
  const pages = readPageList(match?.[1] ?? '')
  if (!match || !pages) return null
  const before = line.slice(0, match.index).replace(/[\s,:(–—-]+$/, '')
  const after = line.slice(match.index + match[0].length)
  const [naming = '', ...names] = BOOK_AFTER.exec(after) ?? []
  const named = names.find(Boolean) ?? ''
  const rest = after.slice(naming.length)
  const separator = SEPARATOR.exec(rest)
  // An unknown name counts where the rest of the line is plainly a head, so that the import asks about it.
  const isPlain = /^\s[-–—]\s\p{Lu}/u.test(rest) && NAME.test(before)
  if (!separator || (before && !isBook(before) && !isPlain)) return null
  const title = rest.slice(separator[0].length).trim()
  // "(top of the page)" says where, not in which book.
  const isBookNamed = isBook(named) || NAME.test(named)
  return {
    pages,
    book: before || (isBookNamed ? named : ''),
    ...splitTitle(isBookNamed || !named ? title : `${title} (${named})`),
  }
}

/** "Re-rolls (page 37)" or "Re-rolls, page 37". */
export function trailingHead(block: Block): Head | null {
  const line = lineOf(block)
  const match = line.length <= 120 ? [...line.matchAll(PAGES)].at(-1) : undefined
  const pages = readPageList(match?.[1] ?? '')
  if (!match || !pages || !/^\)?:?$/.test(line.slice(match.index + match[0].length))) return null
  const title = /^(\p{Lu}.*?)(?:\s?\(|,\s|\s[-–—]\s)$/u.exec(line.slice(0, match.index))?.[1]
  return title ? { pages, book: '', title, text: '' } : null
}

/** Whether it is a line that could be part of an erratum's frame. One whose first letter is escaped is only text. */
export function isOpenLine({ kind, spans: [first] }: Block): boolean {
  return (kind === 'text' || kind === 'heading') && !(first?.literal && /^\p{L}$/u.test(first.text))
}

/** A block's text on one line, without its bullet. */
export function lineOf(block: Block): string {
  const text = isOpenLine(block) ? oneLine(textOf(block)) : ''
  return text.slice(typedItem(text)?.length ?? 0)
}

/** A title in capitals, such as "CHANGE OF FORMATION", is no instruction. */
function splitTitle(rest: string): Pick<Head, 'title' | 'text'> {
  const isSentence = /\p{Ll}.*[.:"'”’]$/u.test(rest.slice(-MAX_TITLE))
  const start = isSentence || rest.length > 80 ? INSTRUCTION_STARTS.exec(rest.slice(0, MAX_TITLE)) : null
  if (start) return { title: rest.slice(0, start.index), text: rest.slice(start.index + start[0].length) }
  if (rest.length <= MAX_TITLE && !(isSentence && /[.:]\s\S.{15}|^\S+( \S+){9}/.test(rest)))
    return { title: rest.replace(/[.:]$/, ''), text: '' }
  const cut = /^([^"“]{1,80}?)[.:]\s/.exec(rest)
  return cut ? { title: cut[1] ?? '', text: rest.slice(cut[0].length) } : { title: '', text: rest }
}

/** Whether a line within an erratum's wording may be the head of another, in a form that is not read. */
export function mayBeHead(line: string): boolean {
  const isShort = line.length <= 80 && /^\p{Lu}/u.test(line) && !/[.:;"”]$/.test(line)
  return isShort && (/\b(?:pages?|seite|pp?\.)\s?\w/i.test(line) || /^[\p{L} ]{3,30} [-–—] \p{Lu}/u.test(line))
}
