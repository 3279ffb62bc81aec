import { signalsOfBest } from '@/lib/domain/search/confidence'
import { weightedSum } from '@/lib/domain/search/weights'

// An example is a query's candidates, best first, and the ids of the rulings that answer it.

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
export function fitMerit(names, examples) {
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

/** Readers ask more that has no ruling than a fifth of the time, and a near miss is the error to fear. */
const UNANSWERABLE_COUNTS = 2
const WITHOUT_ITS_RULING_COUNTS = 0.3

/**
 * Fits the chance that the first candidate is right, by logistic regression. Each answerable query is used a second time
 * without its rulings, as an unanswerable one that comes close.
 */
export function fitChance(names, examples) {
  const rows = examples.flatMap(({ candidates, right }) => {
    const row = (some, counts) =>
      some.length === 0
        ? []
        : [
            {
              signals: signalsOfBest(some, (subject) => subject === some[0].subject),
              isRight: right.includes(some[0].subject.id),
              counts,
            },
          ]
    if (right.length === 0) return row(candidates, UNANSWERABLE_COUNTS)
    const wrong = candidates.filter(({ subject }) => !right.includes(subject.id))
    return [...row(candidates, 1), ...row(wrong, WITHOUT_ITS_RULING_COUNTS)]
  })
  return descend(names, (weights) =>
    rows.map(({ signals, isRight, counts }) => ({
      signals,
      error: ((1 / (1 + Math.exp(-weightedSum(weights, signals))) - Number(isRight)) * counts) / rows.length,
    })),
  )
}
