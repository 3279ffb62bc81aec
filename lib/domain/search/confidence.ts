import type { Ruling, View } from '../ledger/view'
import { sameAs, verdictsDiffer } from '../precedent/sameness'
import { neighboursOf, overruledBy } from '../precedent/web'
import { isHouseRule } from '../rulings/ids'
import { isRuling, type Searchable } from './analyse'
import type { Phrased } from './phrasings'
import type { Signals } from './signals'
import { MAX_MISSING_SHARE } from './signals'
import { type BestSignals, CHANCE_WEIGHTS, weightedSum } from './weights'

export const CONFIDENCES = ['answered', 'unsure', 'none'] as const
/** Whether the first ruling answers a query, the results are only related to it, or nothing is close. */
export type Confidence = (typeof CONFIDENCES)[number]

/** One of the best matches for a query. */
export interface Candidate {
  subject: Searchable
  signals: Signals
  merit: number
  /** The query is more like a phrasing of it than like its own question, and has most of its words from there. */
  isByPhrasing: boolean
}

// These were chosen on the disputes for development in tests/corpus. A wrong answer costs a player more than a doubt does.
const MIN_CHANCE_TO_ANSWER = 0.7
const MIN_CHANCE_TO_SUGGEST = 0.08
/** A match that lacks no more of the query than this is related to it, however many others are too. */
const MAX_MISSING_TO_SUGGEST = 0.35

/** How many of the best matches a house rule must be among to cast doubt on another ruling. */
const CLOSE_RIVALS = 3
/** A rival with this much less merit is still about a quarter as likely to be the right one. */
const CLOSE_MERIT = 1.5

interface Matches {
  /** The ruling that heads the results. */
  first: Ruling | undefined
  /** Those that the reader is shown, best first. */
  candidates: Candidate[]
  /** Set if an archivist has named the ruling for this very query. */
  phrased: Phrased | undefined
}

export function confidenceIn(view: View, { first, candidates, phrased }: Matches): Confidence {
  const rulings = candidates.filter(({ subject }) => isRuling(subject))
  const settled = new Set<Searchable>(first && settledWith(view, first))
  const signals = signalsOfBest(rulings, (subject) => settled.has(subject))
  const chance = chanceOf(signals)
  if (first && phrased) {
    const isVouchedFor = !phrased.isOutdated && settled.has(phrased.ruling)
    return isVouchedFor && !mayGiveWay(view, first, rulings) ? 'answered' : 'unsure'
  }
  const isLikely = signals && signals.missingShare <= MAX_MISSING_SHARE && chance >= MIN_CHANCE_TO_ANSWER
  if (first && isLikely)
    return mayGiveWay(view, first, rulings) || isContradicted(first, rulings, settled) ? 'unsure' : 'answered'

  // The best match may be an erratum, which is never the answer but is worth a look.
  const [best] = candidates
  if (!best || (isStray(best.signals) && !best.isByPhrasing)) return 'none'
  const chanceOfBest = chanceOf(signalsOfBest(candidates, (subject) => subject === best.subject))
  const isRelated =
    Math.max(chance, chanceOfBest) >= MIN_CHANCE_TO_SUGGEST ||
    best.signals.missing <= MAX_MISSING_TO_SUGGEST ||
    best.isByPhrasing
  return isRelated ? 'unsure' : 'none'
}

/** Whether a match has at most one word of the query in its question, and lacks most of the rest. */
function isStray({ wordsInQuestion, missingShare }: Signals): boolean {
  return wordsInQuestion <= Math.log1p(1) && missingShare > MAX_MISSING_SHARE
}

/** Whether a ruling that matches nearly as well has another verdict. A reader should then see both. */
function isContradicted(first: Ruling, rulings: Candidate[], settled: Set<Searchable>): boolean {
  const least = (rulings[0]?.merit ?? 0) - CLOSE_MERIT
  return rulings.some(
    ({ subject, merit }) =>
      merit >= least && isRuling(subject) && !settled.has(subject) && verdictsDiffer(first.content, subject.content),
  )
}

/** Whether a higher authority rules otherwise or, at an event, may do so in a house rule that matches nearly as well. */
function mayGiveWay(view: View, first: Ruling, rulings: Candidate[]): boolean {
  if (overruledBy(view, first)) return true
  return !isHouseRule(first.id) && rulings.slice(0, CLOSE_RIVALS).some(({ subject }) => isHouseRule(subject.id))
}

/** Gives the signals of the best candidate that `isMeant`, with the lead of all those together. Gives null if none is. */
export function signalsOfBest(candidates: Candidate[], isMeant: (subject: Searchable) => boolean): BestSignals | null {
  const meant = candidates.filter(({ subject }) => isMeant(subject))
  const [best] = meant
  if (!best) return null
  const likelihood = (some: Candidate[]): number =>
    some.reduce((sum, { merit }) => sum + Math.exp(merit - best.merit), 0)
  return { ...best.signals, base: 1, lead: likelihood(meant) / likelihood(candidates) }
}

function chanceOf(signals: BestSignals | null): number {
  return signals ? 1 / (1 + Math.exp(-weightedSum(CHANCE_WEIGHTS, signals))) : 0
}

/** Gives a ruling and those that the council has found to be the same or to give way to it. They are no reason for doubt. */
function settledWith(view: View, ruling: Ruling): Ruling[] {
  const linked = neighboursOf(view, ruling.id, ruling.content).map((link) => link.ruling)
  return [ruling, ...sameAs(view, ruling), ...linked.filter((other) => overruledBy(view, other) === ruling)]
}
