import type { Lexicon } from '../terms/lexicon'
import type { Token } from '../words/tokenise'
import { synonymsOf } from './synonyms'
import type { Vocabulary } from './vocabulary'

/** How far each kind of reading counts, where the word as it was typed counts 1. Chosen by hand, on the disputes for development in tests/corpus. */
export const READING_WEIGHTS = {
  correction: 0.85,
  searchWord: 0.9,
  otherForm: 0.9,
  translation: 0.85,
  relative: 0.7,
  completion: 0.7,
  /** A guess at a word that makes sense as it is, and a weaker such guess. */
  doubtful: 0.5,
  unlikely: 0.25,
  synonym: 0.6,
  partOfName: 0.4,
}

export interface Knowledge {
  lexicon: Lexicon
  vocabulary: Vocabulary
  /** How many rulings have a key. */
  frequency(key: string): number
}

/** A word of a query while it is being read. */
export interface QueryWord extends Token {
  /** The keys of the words that it may be, each with how surely. Terms are looked for among these. */
  forms: Map<string, number>
  /** All that it may mean: keys of words and of terms, each with how surely it does. */
  readings: Map<string, number>
  isLight: boolean
  namesTerm: boolean
  /** It does so by the term's name or an alias as that is written, with no guess. */
  namesTermExactly?: boolean
  /** Where it is part of a term's name of several words: how many those are, and whether it is the first. */
  inName?: { length: number; isFirst: boolean }
}

export function addReading({ readings }: QueryWord, key: string, weight: number): void {
  readings.set(key, Math.max(weight, readings.get(key) ?? 0))
}

/** Says that a word may be the one with this key, and so may mean that one's synonyms too. */
export function addForm(word: QueryWord, key: string, sureness: number): void {
  word.forms.set(key, Math.max(sureness, word.forms.get(key) ?? 0))
  addReading(word, key, sureness)
  for (const other of synonymsOf(key)) addReading(word, other, READING_WEIGHTS.synonym * sureness)
}

/** A phrase of several words weighs more than one word does, but less than all of them. */
export function shareOf(words: number): number {
  return 1 / Math.sqrt(words)
}

export function termKey(id: string): string {
  return `#${id}`
}
