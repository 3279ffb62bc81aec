import { isWord, splitWords } from '../richtext/words'
import { searchTerm } from './terms'

export interface MarkedText {
  text: string
  match: boolean
}

/** In tokens, of which about every other one is a space. */
const WINDOW = 64
const LEAD = 12

/** The whole text, with the words that gave the search terms marked. */
export function markWords(text: string, terms: ReadonlySet<string>): MarkedText[] {
  return join(markTokens(text, terms))
}

/** The passage with the most matches, or the opening if there are none. */
export function snippet(text: string, terms: ReadonlySet<string>): MarkedText[] {
  const tokens = markTokens(text.replace(/\s+/g, ' '), terms)
  const matchesFrom = (start: number): number =>
    new Set(tokens.slice(start, start + WINDOW).flatMap((token) => (token.match ? searchTerm(token.text) : []))).size

  let start = 0
  for (const [index, token] of tokens.entries()) {
    if (token.match && index > LEAD && matchesFrom(index - LEAD) > matchesFrom(start)) start = index - LEAD
  }
  const ellipsis = (shown: boolean): MarkedText[] => (shown ? [{ text: '…', match: false }] : [])
  return join([
    ...ellipsis(start > 0),
    ...tokens.slice(start, start + WINDOW),
    ...ellipsis(start + WINDOW < tokens.length),
  ])
}

function markTokens(text: string, terms: ReadonlySet<string>): MarkedText[] {
  return splitWords(text).map((token) => ({ text: token, match: isWord(token) && terms.has(searchTerm(token) ?? '') }))
}

function join(tokens: MarkedText[]): MarkedText[] {
  const joined: MarkedText[] = []
  for (const token of tokens) {
    const last = joined.at(-1)
    if (last?.match === token.match) last.text += token.text
    else joined.push({ ...token })
  }
  return joined
}
