import { findPhrases, type Lexicon, type Occurrence } from '../terms/lexicon'
import { stemOf } from '../words/stem'
import { contentWords, type Token, tokenise } from '../words/tokenise'
import { synonymsOf } from './synonyms'
import type { Vocabulary } from './vocabulary'

/** One word of a query, with all that it may mean: keys of words and of terms, each with how surely it does. */
export type Slot = Map<string, number>

export function termKey(id: string): string {
  return `#${id}`
}

/** How far each kind of reading counts, where the word as it was typed counts 1. Tuned on the queries in tests/corpus. */
const WEIGHTS = {
  correction: 0.85,
  searchWord: 0.9,
  relative: 0.7,
  completion: 0.7,
  /** A guess at a word that makes sense as it is, and a weaker such guess. */
  doubtful: 0.5,
  unlikely: 0.25,
  synonym: 0.5,
  partOfName: 0.4,
}
/** These two bound the work for one query. */
const MAX_WORDS = 40
const MAX_GUESSES = 4
/** A ruling can have a typo too, so a word in only one may still mean a word that is in more than this many. */
const COMMON_WORD = 20
/** Words that are seldom an abbreviation, even among keywords. */
const FUNCTION_WORDS = new Set(['if', 'as', 'he', 'we', 'it', 'in', 'on', 'or', 'is', 'to', 'of', 'at'])

export interface Knowledge {
  lexicon: Lexicon
  vocabulary: Vocabulary
  /** How many rulings have a key. */
  frequency(key: string): number
}

interface Word extends Token {
  slot: Slot
  /** Below 1 where `key` is a guess at what was meant. */
  sureness: number
}

/** Gives a slot for each word of a query. The slot is empty if nothing explains the word. */
export function readQuery(text: string, knowledge: Knowledge): Slot[] {
  const tokens = tokenise(text).slice(0, MAX_WORDS)
  const words = tokens.flatMap((token) => readWord(token, token.end === text.length, knowledge))
  joinNeighbours(words, knowledge)
  const isAllCapitals = !/\p{Ll}/u.test(text) && words.length > 2
  addTerms(words, isAllCapitals, knowledge)
  // A query of stop words alone, such as the start of a question, asks for nothing yet.
  return words.filter(({ isStop, slot }) => !isStop || slot.size > 0).map(({ slot }) => slot)
}

function addReading({ slot }: Word, key: string, weight: number): void {
  slot.set(key, Math.max(weight, slot.get(key) ?? 0))
}

/** Gives one word with its readings, or two if it is a compound such as "steamtank". */
function readWord(token: Token, isBeingTyped: boolean, { vocabulary, frequency }: Knowledge): Word[] {
  const { folded, key, isStop } = token
  const word: Word = { ...token, slot: new Map(), sureness: 1 }
  if (isStop) return [word]
  const commonest = (keys: string[]): string[] => keys.sort((a, b) => frequency(b) - frequency(a)).slice(0, MAX_GUESSES)
  const relatives = vocabulary.relatives(folded)
  const isKnown = vocabulary.has(key) || relatives.length > 0
  const completions = isBeingTyped && folded.length >= 2 ? commonest(vocabulary.completions(folded)) : []
  const similar = !isKnown || frequency(key) === 1 ? vocabulary.corrections(folded) : []
  const corrections = commonest(similar.filter((other) => !isKnown || frequency(other) > COMMON_WORD))
  const guess = isKnown ? undefined : (corrections[0] ?? completions[0])

  const parts = isKnown || guess ? null : vocabulary.split(folded)
  if (parts)
    return parts.map((part) => withSynonyms({ ...word, key: part, slot: new Map([[part, WEIGHTS.correction]]) }))

  if (vocabulary.has(key)) addReading(word, key, 1)
  for (const other of relatives) addReading(word, other, WEIGHTS.relative)
  for (const other of corrections) addReading(word, other, isKnown ? WEIGHTS.doubtful : WEIGHTS.correction)
  for (const other of completions) addReading(word, other, isKnown ? WEIGHTS.unlikely : WEIGHTS.completion)
  // "12" may be 12", and "5" may be 5+.
  const number = /^[+-]?(\d+)["+]?$/.exec(key)?.[1]
  for (const other of number ? [number, `${number}"`, `${number}+`, `+${number}`, `-${number}`] : [])
    addReading(word, other, key === number ? WEIGHTS.relative : WEIGHTS.unlikely)
  return [withSynonyms(guess ? { ...word, key: guess, sureness: WEIGHTS.correction } : word)]
}

function withSynonyms(word: Word): Word {
  for (const other of synonymsOf(word.key)) addReading(word, other, WEIGHTS.synonym * word.sureness)
  return word
}

/** "war hound" may be "warhound". Each of the two words then stands for half of it. */
function joinNeighbours(words: Word[], { vocabulary, lexicon }: Knowledge): void {
  for (const [index, word] of words.entries()) {
    const next = words[index + 1]
    const key = next && next.start > word.start && stemOf(word.folded + next.folded)
    if (!next || !key || !vocabulary.has(key) || (word.isStop && next.isStop)) continue
    const terms = lexicon.phrases.get(key)?.filter(({ isName }) => isName) ?? []
    const halves = [word, next].filter(({ isStop }) => !isStop)
    for (const half of halves)
      for (const meant of [key, ...terms.map(({ term }) => termKey(term.id))])
        addReading(half, meant, shareOf(halves.length))
  }
}

/** Adds to each word the terms that it helps to name, and the words of those terms' names. */
function addTerms(words: Word[], isAllCapitals: boolean, { lexicon }: Knowledge): void {
  for (const occurrence of findPhrases(lexicon, words)) {
    const { phrase, first, last } = occurrence
    const plausibility = plausibilityOf(occurrence, words, isAllCapitals)
    if (plausibility === 0) continue
    const span = words.slice(first, last + 1)
    const content = span.filter(({ isStop }) => !isStop)
    const bearers = content.length > 0 ? content : span.slice(0, 1)
    const sureness = Math.min(...span.map((word) => word.sureness))
    const weight = (phrase.isName ? 1 : WEIGHTS.searchWord) * sureness * shareOf(bearers.length) * plausibility
    const nameWords = contentWords(phrase.term.name)
    for (const word of bearers) {
      addReading(word, termKey(phrase.term.id), weight)
      for (const { key } of nameWords) addReading(word, key, weight * (nameWords.length > 1 ? WEIGHTS.partOfName : 1))
    }
  }
}

/** From 0 to 1: whether a lone stop word means a term. "US" does, and so does "us" among keywords or beside a number. */
function plausibilityOf({ phrase, first, last }: Occurrence, words: Word[], isAllCapitals: boolean): number {
  const { isStop, raw, key } = words[first] as Word
  if (first < last || !isStop) return 1
  if (!isAllCapitals && /^\p{Lu}.*\p{Lu}/u.test(raw)) return 1
  if (!phrase.letters) return 0
  if ([first - 1, last + 1].some((at) => /^\d/.test(words[at]?.key ?? ''))) return 1
  const isSentence = words.filter((word) => word.isStop).length > 1
  if (isSentence) return key === 'us' ? WEIGHTS.doubtful : 0
  return FUNCTION_WORDS.has(key) ? 0 : 1
}

/** A phrase of several words weighs more than one word does, but less than all of them. */
function shareOf(words: number): number {
  return 1 / Math.sqrt(words)
}
