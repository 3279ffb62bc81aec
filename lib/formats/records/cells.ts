import type { Block } from '../document/blocks'
import { looksLikeMarkdown, readMarkdown } from '../document/markdown'
import { readPlain } from '../document/plain'

/** A formula, or what Excel would turn into a number, a date or a truth value. Years and whole days are left to it. */
const NOT_TEXT =
  /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|(?![12]\d{3}(?:-\d\d-\d\d)?$)[\d\s.,:/%()e-]*\d[%.)]?$|(?:true|false|wahr|falsch)$)/i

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
