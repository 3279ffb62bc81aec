import type { Signals } from './signals'

// Both sets of weights are fitted, not chosen. `npm run test:corpus` fits them again and prints them.
// Do that after any change to how a query is read or a signal is worked out.

/** The weights of a ruling's merit. Of two rulings, the one with 1 more is e times as likely to be the right one. */
export const MERIT_WEIGHTS = {
  score: 3.83,
  relevance: 1.4,
  inQuestion: 5.65,
  inFiling: 2.4,
  proximity: 2.03,
  missing: -1.49,
  explained: 2.93,
  unexplained: -1.07,
  otherNames: -1.11,
  otherTerms: -0.58,
}

/** What tells whether the best ruling is right. `lead` is its share of the likelihood that the merits give to all. */
export interface BestSignals extends Signals {
  lead: number
  /** Always 1. */
  base: number
}

/** The weights of the log-odds that the best ruling is right. */
export const CHANCE_WEIGHTS = {
  base: -7.67,
  lead: 4.68,
  relevance: 1.23,
  wordsInQuestion: 2.82,
  missingShare: -0.35,
  missingTerm: -1.05,
  otherNames: -0.8,
  explained: 1.64,
}

export function weightedSum<Name extends string>(
  weights: Record<Name, number>,
  signals: Record<NoInfer<Name>, number>,
): number {
  let sum = 0
  for (const name in weights) sum += weights[name] * signals[name]
  return sum
}
