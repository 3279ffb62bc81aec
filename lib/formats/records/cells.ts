import type { Block, Document } from '../document/blocks'
import { looksLikeMarkdown, readMarkdown } from '../document/markdown'
import { readPlain } from '../document/plain'
import { witnessOfMarkdown } from '../document/witness'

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

/** The end of an element, a line break, a picture, a comment, or a named or numbered character. */
const HTML_SIGN =
  /<\/(p|b|i|a|em|strong|li|div|span|sup|sub|s|del|u|ul|svg|math|\w+-\w+)>|<br\s?\/?>|<img\s|<span\s+class=|<!--|&(amp|lt|gt|quot|nbsp|[mn]dash|minus|times|#\d+|#x[\da-f]+);/i

/** Bold words around a line break, or a whole paragraph in italics. A file would have other signs of Markdown too. */
const LONG_EMPHASIS =
  /(?<![\w*])\*\*\p{L}[^*]{0,200}\p{L}\*\*(?![\w*])|^\*\p{Lu}(?:.{0,2000}|[^*]{0,2000})[.!?"”]\*(?!\S)/mu

export function hasMarkup(text: string): boolean {
  return HTML_SIGN.test(text) || looksLikeMarkdown(text) || LONG_EMPHASIS.test(text)
}

/** The break after a long line that stops within a sentence: before a small letter, or after a word such as "the". */
const WRAP =
  /\n(?:(?<=.{50}[\p{L},]\n)(?=\p{Ll}(?![.)] ))|(?<=.{45} (?:[Tt]he|an?|of|to|by|from|with)\n)(?=[\p{L}[]|\d+ ))/gu

/** A line break in a cell was typed, so it stays, unless a program plainly wrapped the line there. */
export function readCell(given: string, isMarkup = hasMarkup(given)): Document {
  const text = given.includes('```') ? given : given.replace(WRAP, ' ')
  const document = isMarkup ? readMarkdown(text) : readPlain(text)
  const blocks = document.blocks.map((block): Block => (block.loose ? { ...block, start: 'line' } : block))
  return { ...document, blocks, witness: isMarkup ? witnessOfMarkdown(text) : undefined }
}

export function cellBlocks(text: string, isMarkup = hasMarkup(text)): Block[] {
  return readCell(text, isMarkup).blocks
}
