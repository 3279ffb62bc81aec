import { foldUmlauts } from '../text'
import { contentWords } from '../words/tokenise'
import { type Mark, type MarkedText, snippet } from './snippet'

const AROUND = 1800

/** A snippet for a hit that the database found, in any language: it marks the words that hold the start of a query's word. */
export function looseSnippet(text: string, query: string): MarkedText[] {
  const stems = contentWords(query)
    .map(({ raw }) => foldUmlauts(raw))
    .map((key) => key.slice(0, Math.max(4, key.length - 2)))
  const fits = (word: string): boolean =>
    stems.some((stem) => (stem.length < 4 ? foldUmlauts(word) === stem : foldUmlauts(word).includes(stem)))
  const marks: Mark[] = []
  for (const { 0: word, index: start } of text.matchAll(/[\p{L}\p{N}]+/gu)) {
    if (start > (marks[0]?.start ?? start) + AROUND) break
    if (fits(word)) marks.push({ key: foldUmlauts(word), start, end: start + word.length })
  }
  return snippet(text, marks)
}
