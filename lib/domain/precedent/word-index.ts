import { indexBy } from '../index-by'
import { perView, type Ruling, type View } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import { toPlainText } from '../richtext/plain-text'
import { headline, type Wording } from '../rulings/content'
import { keysIn } from '../words/tokenise'
import { currentRulings } from './listings'

export type Worded = Pick<Wording, 'question' | 'answer'>

/** The keys of the question or, for a plain statement, of how it begins. */
export const questionKeys = memoiseWeakly((wording: Worded) => keysIn(headline(wording)))

export const answerKeys = memoiseWeakly(({ answer }: Worded) => keysIn(toPlainText(answer)))

/** The keys of the question and then of the answer. */
export function allKeys(wording: Worded): string[] {
  return wording.question ? [...questionKeys(wording), ...answerKeys(wording)] : answerKeys(wording)
}

/** The current rulings that have each key in their question, in order of id. It reads no answers, so it is quick to make. */
export const rulingsByQuestionKey = perView((view) =>
  indexBy(currentRulings(view), ({ content }) => questionKeys(content)),
)

/** The current rulings that have each key anywhere, in order of id. */
export const rulingsByKey = perView((view) => indexBy(currentRulings(view), ({ content }) => allKeys(content)))

/** In a small archive every word would count as common, so rarity is measured as if it had at least this many rulings. */
const MIN_ARCHIVE = 200

/** How much it says that a text has this key: its inverse document frequency. */
function rarityOfKey(view: View, key: string): number {
  const size = Math.max(MIN_ARCHIVE, currentRulings(view).length)
  return Math.log(1 + size / (rulingsByKey(view).get(key)?.length ?? 1))
}

/** A text as weights by key, scaled to length 1. */
export type Vector = ReadonlyMap<string, number>

/** Weighs each key by its rarity and by how often the text has it (TF-IDF). */
export function vectorOf(view: View, keys: readonly string[]): Vector {
  const weights = new Map<string, number>()
  for (const key of keys) weights.set(key, (weights.get(key) ?? 0) + 1)
  let squares = 0
  for (const [key, count] of weights) {
    const weight = (1 + Math.log(count)) * rarityOfKey(view, key)
    weights.set(key, weight)
    squares += weight ** 2
  }
  for (const [key, weight] of weights) weights.set(key, weight / Math.sqrt(squares))
  return weights
}

/** How alike two texts are, from 0 to 1. */
export function cosine(a: Vector, b: Vector): number {
  let product = 0
  for (const [key, weight] of a) product += weight * (b.get(key) ?? 0)
  return product
}

/** How many entries of the index one search reads. This keeps its cost the same however large the archive is. */
const MAX_VISITS = 2000

/** The same index by each ruling's position among the current ones, since a search over numbers is many times quicker. */
const numberedIndex = perView((view) => {
  const rulings = currentRulings(view)
  const positions = new Map(rulings.map((ruling, position) => [ruling, position]))
  const numbered = (holders: Ruling[]): Int32Array =>
    Int32Array.from(holders, (ruling) => positions.get(ruling) as number)
  return {
    holdersOf: memoiseWeakly(numbered),
    lengths: Float64Array.from(rulings, ({ content }) => Math.sqrt(allKeys(content).length)),
    /** Working space for one search, which leaves it all zero. */
    scores: new Float64Array(rulings.length),
  }
})

/** Gives the current rulings that share the most of a text's rarer words, best first. */
export function rulingsSharingWords(view: View, text: Vector, limit: number): Ruling[] {
  const { holdersOf, lengths, scores } = numberedIndex(view)
  const lists = [...text].map(([key, weight]) => ({ key, weight, holders: rulingsByKey(view).get(key) ?? [] }))
  const reached: number[] = []
  let visits = 0
  for (const { key, weight, holders } of lists.sort((a, b) => a.holders.length - b.holders.length)) {
    const gain = weight * rarityOfKey(view, key)
    for (const position of holdersOf(holders).subarray(0, MAX_VISITS - visits)) {
      if (scores[position] === 0) reached.push(position)
      // Without the division, a long ruling would win by having every word.
      scores[position] = (scores[position] as number) + gain / (lengths[position] as number)
    }
    visits += holders.length
    if (visits >= MAX_VISITS) break
  }
  const best = highest(reached, scores, limit)
  for (const position of reached) scores[position] = 0
  return best.map((position) => currentRulings(view)[position] as Ruling)
}

/** Gives the positions with the highest scores, in order, without sorting them all. */
function highest(positions: number[], scores: Float64Array, limit: number): number[] {
  const best: number[] = []
  for (const position of positions) {
    let place = best.length
    while (place > 0 && (scores[best[place - 1] as number] as number) < (scores[position] as number)) place--
    if (place < limit) best.splice(place, 0, position)
    if (best.length > limit) best.pop()
  }
  return best
}

/** How much of a text's weight is on keys that the other text has too, from 0 to 1. */
export function shareIn(text: Vector, other: Vector): number {
  return [...text].reduce((sum, [key, weight]) => sum + (other.has(key) ? weight ** 2 : 0), 0)
}
