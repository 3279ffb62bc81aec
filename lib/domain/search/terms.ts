import { stemmer } from 'stemmer'
import { isWord, splitWords } from '../richtext/words'
import { fold } from '../text'

const STOP_WORDS = new Set(
  (
    'a an and any are as at be by can could do does for from has have he his how i if in into is it its may my of on ' +
    'or so such than that the their them then there they this to was what when where which who will with would you your'
  ).split(' '),
)

const terms = new Map<string, string | null>()
const MAX_REMEMBERED = 100_000

export function searchWords(text: string): string[] {
  return splitWords(text).filter(isWord)
}

/** The form in which a word is indexed and looked up, or null for one too common to tell rulings apart. */
export function searchTerm(word: string): string | null {
  if (terms.size > MAX_REMEMBERED) terms.clear()
  if (!terms.has(word)) terms.set(word, reduce(word))
  return terms.get(word) ?? null
}

function reduce(word: string): string | null {
  const folded = fold(word)
    .replace(/['’]s$/, '')
    .replace(/[”″]/, '"')
  if (STOP_WORDS.has(folded)) return null
  return /^[a-z]+$/.test(folded) ? stemmer(folded) : folded
}
