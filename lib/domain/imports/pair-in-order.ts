import type { Original } from '../ledger/translations'
import { wordsOfOriginal } from '../ledger/translations'
import type { Translatable } from '../rulings/translatable'
import { translationWarnings } from '../rulings/translation-warnings'
import { shiftedPairs } from './shifted-pairs'

/**
 * Pairs translations with the originals on one subject, keeping the order of both. With as many of each, they go one to
 * one unless half of them then differ in their numbers, dice, symbols or opening word. Otherwise the fewer must all fit
 * among the more, and only the pairs that every way of fitting them has are sure. Pairs that seem shifted are left out.
 */
export function pairInOrder<Entry, Subject extends Original>(
  entries: Entry[],
  originals: Subject[],
  wordsOf: (entry: Entry) => Translatable,
): [Entry, Subject][] {
  const pairs = pairByFigures(entries, originals, wordsOf)
  const shifted = shiftedPairs(pairs.map(([entry, original]) => [wordsOf(entry), original]))
  return pairs.filter((_, place) => !shifted.has(place))
}

function pairByFigures<Entry, Subject extends Original>(
  entries: Entry[],
  originals: Subject[],
  wordsOf: (entry: Entry) => Translatable,
): [Entry, Subject][] {
  const agree = ([entry, original]: [Entry, Subject]): boolean => couldTranslate(wordsOf(entry), original)
  const pairAt = (few: number, many: number): [Entry, Subject] =>
    (entries.length <= originals.length ? [entries[few], originals[many]] : [entries[many], originals[few]]) as [
      Entry,
      Subject,
    ]
  const fewer = [...Array(Math.min(entries.length, originals.length)).keys()]
  const more = [...Array(Math.max(entries.length, originals.length)).keys()]
  if (fewer.length === more.length) {
    const pairs = fewer.map((at) => pairAt(at, at))
    return pairs.filter(agree).length * 2 > pairs.length ? pairs : []
  }
  const fitAmong = (order: number[], places: number[]): Map<number, number> => {
    const fitted = new Map<number, number>()
    for (const place of places) {
      const next = order[fitted.size]
      if (next !== undefined && agree(pairAt(next, place))) fitted.set(next, place)
    }
    return fitted
  }
  const earliest = fitAmong(fewer, more)
  const latest = fitAmong(fewer.toReversed(), more.toReversed())
  // One or two entries of a new archive can fit a long section by chance.
  if (earliest.size < fewer.length || fewer.length * 2 < more.length) return []
  return [...earliest].flatMap(([at, place]) => (latest.get(at) === place ? [pairAt(at, place)] : []))
}

/** Whether nothing that a program can compare speaks against it. */
export function couldTranslate(words: Translatable, original: Original): boolean {
  const source = wordsOfOriginal(original)
  return !source.question === !words.question && translationWarnings(source, words).length === 0
}
