import { readDate } from '../dates/read-date'
import { oneLine } from '../text'

/** A paragraph of a file of notes. */
export interface Paragraph {
  line: number
  text: string
  /** Whether it seems to begin a note. */
  opensNote: boolean
}

export interface Found {
  event: string
  table: string
  date: string | null
}

const TABLE = /\b(?:table|tisch|tavolo)\s?(?:no\.? ?|nr\.? ?|#)?(\d{1,3}[a-z]?)\b/i
const ROUND = /^\W{0,4}(?:round|rund[ei]|game|spiel|table|tisch|note|notiz|case|fall) ?#?\d/i
/** A line of dashes or the like. */
const RULE = /^[-=_*~]{3,}$/
/** "2004-11-13", "13.11.04" or "13 November 2004". */
const DATE = /\b\d{4}-\d\d-\d\d\b|\b\d{1,2}\. ?\d{1,2}\. ?(?:\d{4}|\d\d)\b|\b\d{1,2}\.? \p{L}{3,9}\.? \d{4}\b/u
/** A longer line that starts with a date is a sentence, not a heading. */
const MAX_HEADING = 120

export function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = []
  let isApart = true
  let followsRule = false
  for (const [index, line] of text.split('\n').entries()) {
    const last = paragraphs.at(-1)
    if (RULE.test(line.trim())) followsRule = true
    if (!line.trim() || RULE.test(line.trim())) isApart = true
    else if (last && !isApart && !isHeading(line)) last.text += `\n${line}`
    else {
      const isDated = line.length < MAX_HEADING && DATE.exec(line)?.index === 0
      paragraphs.push({ line: index + 1, text: line, opensNote: followsRule || isDated || isHeading(line) })
      isApart = false
      followsRule = false
    }
  }
  return paragraphs
}

function isHeading(line: string): boolean {
  return line.length < MAX_HEADING && ROUND.test(line)
}

/** Whether text reads as a referee's: it has headings such as "Round 2, table 3". */
export function looksLikeNotes(text: string): boolean {
  return text.split('\n').some((line) => isHeading(line) && TABLE.test(line))
}

/** The notes that begin at these lines. A single line before the first is the heading of them all, and no note. */
export function cutNotes(text: string, starts: number[]): { line: number; text: string }[] {
  const lines = text.split('\n')
  const cuts = [...new Set([1, ...starts])].sort((a, b) => a - b)
  const notes = cuts.map((line, index) => ({
    line,
    text: lines
      .slice(line - 1, (cuts[index + 1] ?? lines.length + 1) - 1)
      .join('\n')
      .replace(/\n[-=_*~]{3,}\s*$/, '')
      .trim(),
  }))
  const isHeadingOfAll = notes.length > 2 && !starts.includes(1) && isEventLine(notes[0]?.text ?? '')
  return notes.slice(isHeadingOfAll ? 1 : 0).filter((note) => note.text)
}

export function suggestedStarts(text: string): number[] {
  return paragraphsOf(text).flatMap(({ line, opensNote }) => (opensNote ? line : []))
}

function isEventLine(text: string): boolean {
  return text.length < MAX_HEADING && !/[\n?]/.test(text) && !isHeading(text)
}

/** What a note's first lines say of it, as in "Autumn Open, 13.11.04". Dotted dates have the day first. */
export function detailsIn(text: string): Found {
  const [first = ''] = text.split('\n', 1)
  const written = first.length < MAX_HEADING ? DATE.exec(first)?.[0] : undefined
  const date = written ? readDate(written).dmy : null
  const event = date && isEventLine(first) && !TABLE.test(first) ? first.replace(written ?? '', '') : ''
  const tables = new Set(text.split('\n').flatMap((line) => TABLE.exec(line.slice(0, MAX_HEADING))?.[1] ?? []))
  return {
    event: oneLine(event).replace(/^[\s,:–-]+|[\s,:–-]+$/g, ''),
    table: tables.size === 1 ? ([...tables][0] ?? '') : '',
    date,
  }
}

/** Whether a text has a label such as "Coin toss:". A mere mention does not count, since a story must not guess. */
export function tellsOfCoinToss(text: string): boolean {
  return /^(coin toss|coin flip|roll-off|münzwurf)\s?:/imu.test(text)
}
