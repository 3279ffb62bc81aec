import { fold } from '../text'
import { type MarkedText, snippet } from './snippet'
import { searchTerm, searchWords } from './terms'

const AROUND = 600

function keyOf(word: string): string {
  return fold(word).replace(/(?<=[aou])e/g, '')
}

/** A snippet for a hit that the database found, in any language: it marks the words that hold the start of a query's word. */
export function looseSnippet(text: string, query: string): MarkedText[] {
  const stems = searchWords(query)
    .filter(searchTerm)
    .map(keyOf)
    .map((key) => key.slice(0, Math.max(4, key.length - 2)))
  const fits = (word: string): boolean =>
    stems.some((stem) => (stem.length < 4 ? keyOf(word) === stem : keyOf(word).includes(stem)))
  let first = 0
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}]+/gu)) {
    if (!fits(word)) continue
    first = index
    break
  }
  const near = text.slice(Math.max(0, first - AROUND), first + 3 * AROUND).trim()
  return snippet(near, new Set(searchWords(near).flatMap((word) => (fits(word) && searchTerm(word)) || [])))
}
