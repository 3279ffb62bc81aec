import type { View } from '../ledger/view'
import { outermostNamings } from '../terms/recognise'
import { examplesIn } from '../words/examples'
import { languageOf } from '../words/language'
import { isLightWord } from '../words/light-words'
import { type Token, tokenise } from '../words/tokenise'
import { pointsIn } from './analyse'
import { termKey } from './query-word'

/** A word of a question that is no stop word. Keys are given by their numbers in the index. */
export interface OutlineWord {
  key: number
  /** The key of the term that it helps to name. */
  term: number | null
  isLight: boolean
}

/** What a question is made of, for judging how much of it a query says. */
export interface Outline {
  /** All its keys, in the order of the text. */
  keys: number[]
  /** It is a reader's way of asking, and neither the ruling's own question nor a translation of that. */
  isPhrasing?: boolean
  /** Each word once. */
  words: OutlineWord[]
  /** The things that it names in capitals, such as "Banner of the Marsh", other than as examples. */
  names: OutlineWord[][]
}

/** What stands between two sentences. The point of an abbreviation is taken for one too, which only hides a name. */
const SENTENCE_BREAK = /[.?!:]["”')]?\s|\n/
/** What may stand between two words of one name. */
const INSIDE_NAME = /^[ -](?:(?:of|the|to|and|&) )*$/

/** `numberOf` gives the number of a key in the index. */
export function outlineQuestion(view: View, text: string, numberOf: (key: string) => number): Outline {
  const tokens = tokenise(text)
  const language = languageOf(tokens)
  const namings = outermostNamings(view.register, text, tokens)
  const toWord = (token: Token): OutlineWord => {
    const naming = namings.find(({ start, end }) => start <= token.start && token.start < end)
    const term = naming ? numberOf(termKey(naming.term.id)) : null
    return { key: numberOf(token.key), term, isLight: isLightWord(token, language) }
  }
  const content = tokens.filter(({ isStop }) => !isStop)
  // German capitalises every noun, and a heading every word.
  const marksNames = language !== 'de' && content.some(({ raw }) => /^\p{Ll}/u.test(raw))
  return {
    keys: pointsIn(view, text).map(({ key }) => numberOf(key)),
    words: [...new Map(content.map((token) => [token.key, token])).values()].map(toWord),
    names: marksNames ? namesIn(text, tokens).map((name) => name.map(toWord)) : [],
  }
}

function namesIn(text: string, tokens: Token[]): Token[][] {
  const isInExample = examplesIn(text)
  const names: Token[][] = []
  for (const [index, token] of tokens.entries()) {
    const { start, raw, isStop } = token
    const opensSentence = index === 0 || SENTENCE_BREAK.test(text.slice(tokens[index - 1]?.end, start))
    if (isStop || opensSentence || !/^\p{Lu}/u.test(raw) || isInExample(start)) continue
    const open = names.at(-1)
    if (open && INSIDE_NAME.test(text.slice(open.at(-1)?.end, start))) open.push(token)
    else names.push([token])
  }
  return names
}
