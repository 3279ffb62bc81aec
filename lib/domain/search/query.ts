import { findPhrases, type Lexicon } from '../terms/lexicon'
import { stemOf } from '../words/stem'
import { type Token, tokenise } from '../words/tokenise'
import { synonymsOf } from './synonyms'
import type { Vocabulary } from './vocabulary'

/** One word of a query, with all that it may mean: keys of words and of terms, each with how surely it does. */
export type Slot = Map<string, number>

export function termKey(id: string): string {
  return `#${id}`
}

/** How far each kind of reading counts, against the word as it was typed. */
const WEIGHTS = {
  name: 1,
  joined: 1,
  correction: 0.85,
  searchWord: 0.9,
  relative: 0.7,
  completion: 0.7,
  doubt: 0.5,
  synonym: 0.5,
  partOfName: 0.4,
}
const MAX_WORDS = 40
const MAX_GUESSES = 4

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

/** What a query asks for, word by word. A word that nothing explains gives an empty slot. */
export function readQuery(text: string, knowledge: Knowledge): Slot[] {
  const tokens = tokenise(text).slice(0, MAX_WORDS)
  const words = tokens.flatMap((token, index) => {
    const isBeingTyped = index === tokens.length - 1 && token.end === text.length
    return readWord(token, isBeingTyped, knowledge)
  })
  joinNeighbours(words, knowledge)
  addTerms(words, !/\p{Ll}/u.test(text) && words.length > 2, knowledge)
  // A query of stop words alone, such as the start of a question, asks for nothing yet.
  return words.filter(({ isStop, slot }) => !isStop || slot.size > 0).map(({ slot }) => slot)
}

function offer({ slot }: Word, key: string, weight: number): void {
  slot.set(key, Math.max(weight, slot.get(key) ?? 0))
}

function readWord(token: Token, isBeingTyped: boolean, knowledge: Knowledge): Word[] {
  const { vocabulary, frequency } = knowledge
  const { folded, key, isStop } = token
  const word: Word = { ...token, slot: new Map(), sureness: 1 }
  if (isStop) return [word]
  const commonest = (keys: string[]): string[] => keys.sort((a, b) => frequency(b) - frequency(a)).slice(0, MAX_GUESSES)
  const relatives = vocabulary.relatives(folded)
  const isKnown = vocabulary.has(key) || relatives.length > 0
  const completions = isBeingTyped && folded.length >= 2 ? commonest(vocabulary.completions(folded)) : []
  // A ruling can have the same typo, so a rare word may still mean a far commoner one.
  const corrections = commonest(
    isKnown && frequency(key) !== 1
      ? []
      : vocabulary.corrections(folded).filter((other) => !isKnown || frequency(other) > 20),
  )
  const parts = isKnown || corrections.length + completions.length > 0 ? null : vocabulary.split(folded)
  if (parts)
    return parts.map((part) => withSynonyms({ ...word, key: part, slot: new Map([[part, WEIGHTS.correction]]) }))

  if (vocabulary.has(key)) offer(word, key, 1)
  for (const other of relatives) offer(word, other, WEIGHTS.relative)
  for (const other of corrections) offer(word, other, isKnown ? WEIGHTS.doubt : WEIGHTS.correction)
  for (const other of completions) offer(word, other, isKnown ? WEIGHTS.doubt / 2 : WEIGHTS.completion)
  // "12" may be 12", and "5" may be 5+.
  const number = /^[+-]?(\d+)["+]?$/.exec(key)?.[1]
  for (const other of number ? [number, `${number}"`, `${number}+`, `+${number}`, `-${number}`] : [])
    offer(word, other, key === number ? WEIGHTS.relative : WEIGHTS.doubt / 2)
  const [guess] = isKnown ? [] : [...corrections, ...completions]
  return [withSynonyms(guess ? { ...word, key: guess, sureness: WEIGHTS.correction } : word)]
}

function withSynonyms(word: Word): Word {
  for (const other of synonymsOf(word.key)) offer(word, other, WEIGHTS.synonym * word.sureness)
  return word
}

/** "war hound" may be "warhound". Each of the two words then stands for half of it. */
function joinNeighbours(words: Word[], { vocabulary, lexicon }: Knowledge): void {
  for (const [index, word] of words.entries()) {
    const next = words[index + 1]
    const key = next && next.start > word.start && stemOf(word.folded + next.folded)
    if (!next || !key || !vocabulary.has(key) || (word.isStop && next.isStop)) continue
    const terms = lexicon.phrases.get(key)?.filter(({ keys, isName }) => keys.length === 1 && isName) ?? []
    const halves = [word, next].filter(({ isStop }) => !isStop)
    for (const half of halves)
      for (const meant of [key, ...terms.map(({ term }) => termKey(term.id))])
        offer(half, meant, WEIGHTS.joined * shareOf(halves.length))
  }
}

function addTerms(words: Word[], isShouted: boolean, { lexicon }: Knowledge): void {
  const isSentence = words.filter(({ isStop }) => isStop).length > 1
  for (const { phrase, first, last } of findPhrases(lexicon, words)) {
    const span = words.slice(first, last + 1)
    const weighty = span.filter(({ isStop }) => !isStop)
    const bearers = weighty.length > 0 ? weighty : span.slice(0, 1)
    const sureness = Math.min(...span.map((word) => word.sureness))
    let weight = (phrase.isName ? WEIGHTS.name : WEIGHTS.searchWord) * sureness * shareOf(bearers.length)
    // "US" is the abbreviation. So is "us" among keywords or beside a number, but in a sentence it seldom is.
    if (span.length === 1 && span[0]?.isStop && (isShouted || !/^\p{Lu}.*\p{Lu}/u.test(span[0].raw))) {
      const hasNumber = [first - 1, last + 1].some((at) => /^\d/.test(words[at]?.key ?? ''))
      if (!phrase.letters || (!hasNumber && (isSentence || CONJUNCTIONS.has(span[0].key)) && span[0].key !== 'us'))
        continue
      if (isSentence && !hasNumber) weight *= WEIGHTS.doubt
    }
    const nameWords = tokenise(phrase.term.name).filter(({ isStop }) => !isStop)
    for (const word of bearers) {
      offer(word, termKey(phrase.term.id), weight)
      for (const { key } of nameWords) offer(word, key, weight * (nameWords.length > 1 ? WEIGHTS.partOfName : 1))
    }
  }
}

const CONJUNCTIONS = new Set(['if', 'as', 'he', 'we', 'it', 'in', 'on', 'or', 'is', 'to', 'of', 'at'])

/** A phrase of several words weighs more than one word does, but less than all of them. */
function shareOf(words: number): number {
  return 1 / Math.sqrt(words)
}
