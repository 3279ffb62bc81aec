import type { Block } from '../document/blocks'
import { looksLikeMarkdown, readMarkdown } from '../document/markdown'
import { readPlain } from '../document/plain'

const FORMULA = String.raw`\s*[=+\-@＝＋－＠]|[\t\r]`
/** "1/2", "3.10" or "50%". A year or a whole day is left to Excel, which keeps its meaning. */
const NUMBER_OR_DATE = String.raw`(?![12]\d{3}(?:-\d\d-\d\d)?$)[\d\s.,:/%()e-]*\d[%.)]?$`
/** What a spreadsheet would not keep as text. */
const NOT_TEXT = new RegExp(`^'*(?:${FORMULA}|${NUMBER_OR_DATE}|(?:true|false|wahr|falsch)$)`, 'i')

/** A spreadsheet takes a cell that starts with an apostrophe as text. */
export function guardCell(text: string): string {
  return NOT_TEXT.test(text.slice(0, 100)) ? `'${text}` : text
}

export function unguardCell(text: string): string {
  return text.startsWith("'") && NOT_TEXT.test(text.slice(1, 101)) ? text.slice(1) : text
}

export function hasMarkup(text: string): boolean {
  return /<\/(p|b|i|a|em|strong|li|div|span)>|<br\s?\/?>/i.test(text) || looksLikeMarkdown(text)
}

/** A line break in a cell was typed, so it stays. */
export function cellBlocks(text: string, isMarkup = hasMarkup(text)): Block[] {
  const { blocks, skipped } = isMarkup ? readMarkdown(text) : readPlain(text)
  // A cell has nowhere to report what is left out, so it is then read as plain text.
  return (skipped.length > 0 ? readPlain(text).blocks : blocks).map((block) =>
    block.loose ? { ...block, start: 'line' } : block,
  )
}
