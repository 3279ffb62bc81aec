import { memoiseWeakly } from '../memoise'
import type { Term } from '../register/items'
import { ARTICLES, type Lexicon, type Occurrence } from '../terms/lexicon'
import { keysIn } from '../words/tokenise'
import { addReading, type QueryWord, READING_WEIGHTS, shareOf, termKey } from './query-word'

/** Words that are seldom an abbreviation, even among keywords. */
const FUNCTION_WORDS = new Set(['if', 'as', 'he', 'we', 'it', 'in', 'on', 'or', 'is', 'to', 'of', 'at'])

interface Said extends Occurrence {
  /** That of the least sure of its words' forms. */
  sureness: number
}

const nameKeys = memoiseWeakly((term: Term) => keysIn(term.name))

/** Adds to each word the terms that it helps to name, and the words of those terms' names. */
export function addTerms(words: QueryWord[], isAllCapitals: boolean, lexicon: Lexicon): void {
  const all = words.flatMap((_, first) => phrasesFrom(lexicon, words, first))
  for (const said of all) {
    const { phrase, first, last, sureness } = said
    // The "bolt" of a bolt thrower is no word for running away.
    if (!phrase.isName && all.some((other) => other.phrase.isName && isInside(said, other))) continue
    const plausibility = plausibilityOf(said, words, isAllCapitals)
    if (plausibility === 0) continue
    const span = words.slice(first, last + 1)
    const content = span.filter(({ isStop }) => !isStop)
    const bearers = content.length > 0 ? content : span.slice(0, 1)
    const weight = (phrase.isName ? 1 : READING_WEIGHTS.searchWord) * sureness * shareOf(bearers.length) * plausibility
    const keys = nameKeys(phrase.term)
    for (const word of bearers) {
      word.isLight = false
      word.namesTermExactly ||= phrase.isName && sureness * plausibility === 1
      if (phrase.isName && bearers.length > (word.inName?.length ?? 1))
        word.inName = { length: bearers.length, isFirst: word === bearers[0] }
      word.namesTerm ||= weight > READING_WEIGHTS.doubtful
      addReading(word, termKey(phrase.term.id), weight)
      for (const key of keys) addReading(word, key, weight * (keys.length > 1 ? READING_WEIGHTS.partOfName : 1))
    }
  }
}

function isInside(inner: Occurrence, outer: Occurrence): boolean {
  return outer.first <= inner.first && inner.last <= outer.last && inner.last - inner.first < outer.last - outer.first
}

/** Gives the phrases that start at one word, with each word in any of its forms. */
function phrasesFrom({ phrases }: Lexicon, words: QueryWord[], first: number): Said[] {
  const extend = (before: string, last: number, least: number): Said[] =>
    [...(words[last]?.forms ?? [])].flatMap(([key, surely]) => {
      const ending = phrases.get(before + key)
      if (!ending) return []
      const sureness = Math.min(least, surely)
      const next = last + (ARTICLES.has(words[last + 1]?.key ?? '') ? 2 : 1)
      return [
        ...ending.map((phrase) => ({ phrase, first, last, sureness })),
        ...extend(`${before}${key} `, next, sureness),
      ]
    })
  return extend('', first, 1)
}

/** From 0 to 1: whether a lone stop word means a term. "US" does, and so does "us" among keywords or beside a number. */
function plausibilityOf({ phrase, first, last }: Occurrence, words: QueryWord[], isAllCapitals: boolean): number {
  const { isStop, raw, key } = words[first] as QueryWord
  if (first < last || !isStop) return 1
  if (!isAllCapitals && /^\p{Lu}.*\p{Lu}/u.test(raw)) return 1
  if (!phrase.letters) return 0
  if ([first - 1, last + 1].some((at) => /^\d/.test(words[at]?.key ?? ''))) return 1
  const isSentence = words.filter((word) => word.isStop).length > 1
  if (isSentence) return key === 'us' ? READING_WEIGHTS.doubtful : 0
  return FUNCTION_WORDS.has(key) ? 0 : 1
}
