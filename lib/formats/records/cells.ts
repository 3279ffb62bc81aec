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

/** "</p>", or the end of a custom element such as "</card-name>". */
const END_TAG = String.raw`<\/(?:p|b|i|a|em|strong|li|div|span|sup|sub|s|del|u|ul|svg|math|\w+-\w+)>`
/** What needs no end tag to be known: a line break, a picture, a styled span or a comment. */
const LONE_TAG = String.raw`<br\s?\/?>|<img\s|<span\s+class=|<!--`
/** "&amp;", "&#8211;" or "&#x2013;". */
const CHARACTER_REFERENCE = String.raw`&(?:amp|lt|gt|quot|nbsp|[mn]dash|minus|times|#\d+|#x[\da-f]+);`
const HTML_SIGN = new RegExp(`${END_TAG}|${LONE_TAG}|${CHARACTER_REFERENCE}`, 'i')

/** "**bold words**", which may have a line break among them. */
const BOLD_WORDS = String.raw`(?<![\w*])\*\*\p{L}[^*]{0,200}\p{L}\*\*(?![\w*])`
/** "*A whole paragraph in italics.*" */
const ITALIC_PARAGRAPH = String.raw`^\*\p{Lu}(?:.{0,2000}|[^*]{0,2000})[.!?"”]\*(?!\S)`
/** In a cell, these count alone. A file would have other signs of Markdown too. */
const LONG_EMPHASIS = new RegExp(`${BOLD_WORDS}|${ITALIC_PARAGRAPH}`, 'mu')

export function hasMarkup(text: string): boolean {
  return HTML_SIGN.test(text) || looksLikeMarkdown(text) || LONG_EMPHASIS.test(text)
}

/** A long line ends in a letter or a comma, and the next starts with a small letter that is no list's "a) ". */
const BEFORE_SMALL_LETTER = String.raw`(?<=.{50}[\p{L},]\n)(?=\p{Ll}(?![.)] ))`
/** A long line ends in a word such as "the", and the next starts with a word, a symbol or a number. */
const AFTER_SMALL_WORD = String.raw`(?<=.{45} (?:[Tt]he|an?|of|to|by|from|with)\n)(?=[\p{L}[]|\d+ )`
/** The break after a long line that stops within a sentence. */
const WRAP = new RegExp(`\\n(?:${BEFORE_SMALL_LETTER}|${AFTER_SMALL_WORD})`, 'gu')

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
