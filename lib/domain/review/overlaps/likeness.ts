// How likely it is that two rulings answer the same question. The numbers were chosen by hand, by reading the best pairs
// of four games' archives. docs/reference/accuracy.md says how well they do.

import { likeness } from '../../likeness'
import type { Vector } from '../../precedent/word-index'
import { cosine, shareIn } from '../../precedent/word-index'
import type { Profile } from './profile'

/** Two answers that share more of their wording than this say the same. */
const ANSWERED_ALIKE = 0.5
/** The shares of other names, of the same form and of other words at which each discount counts in full. */
const FULL_AT = { names: 0.3, form: 0.6, words: 0.1 }

/** What each sign of an overlap weighs. */
const WEIGHTS = { words: 0.45, questionWords: 0.1, contained: 0.2, answerWording: 0.2, place: 0.06, name: 0.06 }

/**
 * One authority seldom answers a question twice, and hardly ever in one section. Its rulings read alike because the same
 * people wrote them, so their likeness is multiplied by these.
 */
const SAME_AUTHORITY = 0.75
const SAME_SECTION = 0.5
/** The same sentence can be a ruling of its own for each of several cards. */
const OTHER_TERMS = 0.5

/** The most that is taken off where each question names a thing that the other ruling does not. */
const OTHER_NAMES = 0.4
/** The most that is taken off where one authority asks in the same words about another thing. */
const SAME_FORM = 0.6

/** Two rulings with the very same question are at least this alike, whatever they answer. */
export const SAME_QUESTION = 0.9

/** An answer with fewer pairs of words counts as having this many, so that "Yes, it does" is no shared wording. */
const MIN_ANSWER_PAIRS = 12

/** Most candidates share less than this, and the other signs are then not worth working out. */
const MIN_SHARED_WORDS = 0.15

/** Gives a number from 0 to 1. */
export function overlapLikeness(a: Profile, b: Profile): number {
  const sharedWords = cosine(a.whole, b.whole)
  if (sharedWords < MIN_SHARED_WORDS && !asksTheSame(a, b)) return 0
  const signs =
    WEIGHTS.words * sharedWords +
    WEIGHTS.questionWords * cosine(a.question, b.question) +
    WEIGHTS.contained * Math.max(containment(a, b), containment(b, a)) +
    WEIGHTS.answerWording * Math.sqrt(sharedAnswerWording(a, b)) +
    WEIGHTS.place * Number(sharedPlaces(a, b).length > 0) +
    WEIGHTS.name * Number(sharedNames(a, b).length > 0)
  const likeness = Math.min(1, signs * byFiling(a, b) * byDifferences(a, b))
  return asksTheSame(a, b) ? SAME_QUESTION + (1 - SAME_QUESTION) * likeness : likeness
}

export function asksTheSame(a: Profile, b: Profile): boolean {
  // "What happens then?" is another question under each card, unless it is answered alike.
  return a.asks !== '' && a.asks === b.asks && (!hasOtherTerms(a, b) || sharedAnswerWording(a, b) > ANSWERED_ALIKE)
}

/** The share of the shorter answer that stands in the other too, from 0 to 1. */
export function sharedAnswerWording(a: Profile, b: Profile): number {
  const shorter = Math.min(a.answerPairs.size, b.answerPairs.size)
  return [...a.answerPairs].filter((pair) => b.answerPairs.has(pair)).length / Math.max(MIN_ANSWER_PAIRS, shorter)
}

export function sharedPlaces(a: Profile, b: Profile): string[] {
  return [...a.places].filter((place) => b.places.has(place))
}

export function sharedNames(a: Profile, b: Profile): string[] {
  return [...new Set([...a.names].flatMap(([pair, label]) => (b.names.has(pair) ? label : [])))]
}

/** How much of one of its questions the other ruling has. A long ruling may answer a short one in passing. */
function containment({ parts }: Profile, { whole }: Profile): number {
  return Math.max(...parts.map((part) => shareIn(part, whole)))
}

function shareOf(vector: Vector, keys: string[]): number {
  return keys.reduce((sum, key) => sum + (vector.get(key) ?? 0) ** 2, 0)
}

function hasOtherTerms({ wording: a }: Profile, { wording: b }: Profile): boolean {
  return a.terms.length > 0 && b.terms.length > 0 && !a.terms.some((term) => b.terms.includes(term))
}

function byFiling(a: Profile, b: Profile): number {
  const byTerms = hasOtherTerms(a, b) ? OTHER_TERMS : 1
  if (a.wording.authority !== b.wording.authority) return byTerms
  const standTogether = a.wording.sections.some((section) => b.wording.sections.includes(section))
  return byTerms * (standTogether ? SAME_SECTION : SAME_AUTHORITY)
}

function byDifferences(a: Profile, b: Profile): number {
  const lacking = (one: Profile, other: Profile, keys: string[]): number =>
    shareOf(
      one.question,
      keys.filter((key) => !other.whole.has(key)),
    )
  /** How much of each question is words that the other ruling lacks. It is 1 from the share `full` on. */
  const difference = (keys: 'stated' | 'capitalised', full: number): number =>
    Math.min(1, lacking(a, b, a[keys]) / full, lacking(b, a, b[keys]) / full)
  const byNames = 1 - OTHER_NAMES * difference('capitalised', FULL_AT.names)
  if (a.wording.authority !== b.wording.authority) return byNames
  const sameForm = Math.min(1, likeness(a.questionPairs, b.questionPairs) / FULL_AT.form) ** 2
  return byNames * (1 - SAME_FORM * sameForm * difference('stated', FULL_AT.words))
}
