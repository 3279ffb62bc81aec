import { foldUmlauts } from '../text'
import { contentWords } from '../words/tokenise'
import { type Mark, type MarkedText, snippet } from './snippet'

/** How far past the first mark to look for more, in characters. */
const MAX_SCAN = 1800
/** Words are compared without their last two letters, but never by fewer than this many. */
const MIN_STEM = 4

/** A snippet for a hit that the database found, in any language: it marks the words that hold the start of a query's word. */
export function looseSnippet(text: string, query: string): MarkedText[] {
  const stems = contentWords(query)
    .map(({ raw }) => foldUmlauts(raw))
    .map((key) => key.slice(0, Math.max(MIN_STEM, key.length - 2)))
  const fits = (word: string): boolean =>
    stems.some((stem) => (stem.length < MIN_STEM ? foldUmlauts(word) === stem : foldUmlauts(word).includes(stem)))
  const marks: Mark[] = []
  for (const { 0: word, index: start } of text.matchAll(/[\p{L}\p{N}]+/gu)) {
    if (start > (marks[0]?.start ?? start) + MAX_SCAN) break
    if (fits(word)) marks.push({ key: foldUmlauts(word), start, end: start + word.length })
  }
  return snippet(text, marks)
}
