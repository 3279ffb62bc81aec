import { memoise } from '@/lib/domain/memoise'
import { isRuling } from '@/lib/domain/search/analyse'
import { signalsOfBest } from '@/lib/domain/search/confidence'
import { SearchIndex } from '@/lib/domain/search/search-index'
import { weightedSum } from '@/lib/domain/search/weights'
import { hashOf } from '@/lib/domain/text'

// A dispute is a text, its view and the ids of the rulings that answer it.

const indexOf = memoise(() => new SearchIndex())

/** The rulings among a dispute's best matches. `isKept` takes rulings out of the archive. */
function candidatesOf({ view, text }, isKept = undefined) {
  return indexOf(view)
    .find(view, text, isKept)
    .candidates.filter(({ subject }) => isRuling(subject))
}

const STEPS = 1500
/** Keeps the weights small, so that they do not learn single queries. */
const DECAY = 0.0005

/** Minimises a loss by gradient descent with Adam's step sizes. `errorsAt` gives each row's signals and the loss's slope in their sum. */
function descend(names, errorsAt) {
  const zeros = () => Object.fromEntries(names.map((name) => [name, 0]))
  const weights = zeros()
  const mean = zeros()
  const square = zeros()
  for (let step = 1; step <= STEPS; step++) {
    const errors = errorsAt(weights)
    for (const name of names) {
      const decay = name === 'base' ? 0 : DECAY * weights[name]
      const slope = errors.reduce((sum, { signals, error }) => sum + error * signals[name], decay)
      mean[name] = 0.9 * mean[name] + 0.1 * slope
      square[name] = 0.99 * square[name] + 0.01 * slope ** 2
      weights[name] -= (0.1 * (1 - step / STEPS) * mean[name]) / (Math.sqrt(square[name]) + 1e-9)
    }
  }
  return Object.fromEntries(names.map((name) => [name, Number(weights[name].toFixed(2))]))
}

/** Fits the merit, so that a softmax over each query's candidates gives its right rulings as much as it can. */
export function fitMerit(names, disputes) {
  const examples = disputes.map((dispute) => ({ candidates: candidatesOf(dispute), right: dispute.right }))
  const usable = examples.filter(({ candidates, right }) =>
    candidates.some(({ subject }) => right.includes(subject.id)),
  )
  return descend(names, (weights) =>
    usable.flatMap(({ candidates, right }) => {
      const rows = candidates.map(({ subject, signals }) => ({
        signals,
        odds: Math.exp(weightedSum(weights, signals)),
        isRight: right.includes(subject.id),
      }))
      const ofAll = rows.reduce((sum, { odds }) => sum + odds, 0)
      const ofRight = rows.reduce((sum, { odds, isRight }) => sum + (isRight ? odds : 0), 0)
      return rows.map(({ signals, odds, isRight }) => ({
        signals,
        error: (odds / ofAll - (isRight ? odds / ofRight : 0)) / usable.length,
      }))
    }),
  )
}

/** Readers ask more that has no ruling than a fifth of the time. A made-up case counts less than a real one. */
const UNANSWERABLE_COUNTS = 2
const MADE_UP_COUNTS = 0.3
/** The rulings in a small archive, where a stray match has no rivals. */
const SMALL_ARCHIVES = [10, 60]

/**
 * Fits the chance that the first candidate is right, by logistic regression. Each dispute is also asked of its archive
 * without its rulings, as a near miss, and of small parts of that archive with and without them.
 */
export function fitChance(names, disputes) {
  const rows = disputes.flatMap((dispute) => {
    const { view, text, right } = dispute
    const isRight = ({ id }) => right.includes(id)
    const row = (isKept, counts) => {
      const [best, ...others] = candidatesOf(dispute, isKept)
      const signals = best && signalsOfBest([best, ...others], (subject) => subject === best.subject)
      return best ? [{ signals, isRight: isRight(best.subject), counts }] : []
    }
    const parts = SMALL_ARCHIVES.map((size) => (subject) => hashOf(`${subject.id} ${text}`) % view.rulings.size < size)
    const without = [() => true, ...parts].map((isIn) => (subject) => isIn(subject) && !isRight(subject))
    const withThem = parts.map((isIn) => (subject) => isIn(subject) || isRight(subject))
    const madeUp = right.length > 0 ? [...without, ...withThem] : parts
    return [
      ...row(undefined, right.length > 0 ? 1 : UNANSWERABLE_COUNTS),
      ...madeUp.flatMap((isKept) => row(isKept, MADE_UP_COUNTS)),
    ]
  })
  return descend(names, (weights) =>
    rows.map(({ signals, isRight, counts }) => ({
      signals,
      error: ((1 / (1 + Math.exp(-weightedSum(weights, signals))) - Number(isRight)) * counts) / rows.length,
    })),
  )
}
