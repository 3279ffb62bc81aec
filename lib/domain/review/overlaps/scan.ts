import { indexBy } from '../../index-by'
import { isCurrent } from '../../ledger/ruling'
import type { Ruling, View } from '../../ledger/view'
import { perView } from '../../ledger/view'
import { memoise } from '../../memoise'
import { currentRulings } from '../../precedent/listings'
import { rulingsSharingWords } from '../../precedent/word-index'
import type { Wording } from '../../rulings/content'
import { numberInId } from '../../rulings/ids'
import { overlapLikeness, SAME_QUESTION } from './likeness'
import { profileOf, questionAsked } from './profile'

/** Two current rulings that may answer the same question, in order of id. It is plain data, since a job makes it. */
export interface Pair {
  ids: [string, string]
  likeness: number
}

/** A published ruling that is like some wording. */
interface Match {
  ruling: Ruling
  likeness: number
}

/** Each ruling is compared with only this many others, so the work grows with the archive and not with its square. */
const CANDIDATES = 20
/** Below this, hardly a pair that was read was worth reading. */
const MIN_LIKENESS = 0.3
/** The most pairs that one ruling brings. */
const MAX_MATCHES = 6

const rulingsByQuestion = perView((view) =>
  indexBy(currentRulings(view), ({ content }) => [questionAsked(content) || null]),
)

/** Gives a search for the current rulings that overlap a wording, best first. It keeps what it reads of each ruling. */
function overlapFinder(view: View): (wording: Wording, self?: string) => Match[] {
  const profile = memoise((wording: Wording) => profileOf(view, wording))
  return (wording, self) => {
    const sought = profile(wording)
    const sameQuestion = rulingsByQuestion(view).get(sought.asks)?.slice(0, CANDIDATES) ?? []
    return [...new Set([...sameQuestion, ...rulingsSharingWords(view, sought.whole, CANDIDATES)])]
      .filter(({ id }) => id !== self)
      .map((ruling) => ({ ruling, likeness: overlapLikeness(sought, profile(ruling.content)) }))
      .filter(({ likeness }) => likeness >= MIN_LIKENESS)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MAX_MATCHES)
  }
}

/** Finds the pairs that these rulings are in. `onRuling` is told how many are done. */
export function findPairs(view: View, rulings: Ruling[], onRuling?: (done: number) => void): Pair[] {
  const find = overlapFinder(view)
  const pairs = new Map<string, Pair>()
  for (const [index, { id, content }] of rulings.entries()) {
    for (const { ruling, likeness } of find(content, id)) {
      const ids = pairOf(id, ruling.id)
      pairs.set(ids.join(), { ids, likeness })
    }
    onRuling?.(index + 1)
  }
  return [...pairs.values()]
}

export function pairOf(one: string, other: string): Pair['ids'] {
  return numberInId(one) < numberInId(other) ? [one, other] : [other, one]
}

/** The pairs of a ruleset at one sequence. */
export interface Scan {
  sequence: number
  pairs: Pair[]
}

/** The rulings that were published, amended or retired after a scan. */
export function changedSince(view: View, { sequence }: Scan): Ruling[] {
  return [...view.rulings.values()].filter(({ revisedIn }) => revisedIn > sequence)
}

/** Brings a scan up to a later view. Only the pairs of the rulings that changed are worked out again. */
export function updateScan(view: View, scan: Scan): Scan {
  const changed = changedSince(view, scan)
  const ids = new Set(changed.map(({ id }) => id))
  const kept = scan.pairs.filter((pair) => !pair.ids.some((id) => ids.has(id)))
  return { sequence: view.sequence, pairs: [...kept, ...findPairs(view, changed.filter(isCurrent))] }
}

/**
 * Sorts pairs, likeliest first, and gives each its rank's score. A pair counts for less where one of its rulings has a
 * better match, since a ruling on a broad subject is somewhat like many. A copy of it is no such match.
 */
export function rankPairs(pairs: readonly Pair[]): Pair[] {
  const best = new Map<string, number>()
  for (const { ids, likeness } of pairs.filter((pair) => pair.likeness < SAME_QUESTION))
    for (const id of ids) best.set(id, Math.max(likeness, best.get(id) ?? 0))
  const scored = pairs.map(({ ids, likeness }) => ({
    ids,
    likeness: ids.reduce((score, id) => (score * likeness) / Math.max(likeness, best.get(id) ?? 0), likeness),
  }))
  const byId = (a: Pair, b: Pair, at: 0 | 1): number => numberInId(a.ids[at]) - numberInId(b.ids[at])
  return scored.sort((a, b) => b.likeness - a.likeness || byId(a, b, 0) || byId(a, b, 1))
}

/** The current rulings that a draft overlaps, likeliest first. `self` is the ruling that it amends, if any. */
export function overlapsOfDraft(view: View, draft: Wording, self?: string): Ruling[] {
  // Its author may well not know their own authority's rulings, so those get no allowance here.
  return overlapFinder(view)({ ...draft, authority: '' }, self).map(({ ruling }) => ruling)
}
