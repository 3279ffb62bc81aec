// One ranked list of all that may be wrong in an archive.

import { indexBy } from '../index-by'
import type { Erratum } from '../ledger/erratum'
import { isCurrent } from '../ledger/ruling'
import type { Translation } from '../ledger/translation'
import type { Original } from '../ledger/translations'
import type { Ruling, View } from '../ledger/view'
import { erratumIn, perView } from '../ledger/view'
import { memoise } from '../memoise'
import { findCrossReference } from '../precedent/cross-references'
import { authorityOf, citationUses, currentRulings, listFaq } from '../precedent/listings'
import type { Section } from '../register/items'
import { twinSections } from '../register/twins'
import { hashOf } from '../text'
import { rankFlags, scoreOfFlag } from './flag-score'
import type { Dismissal, Flag } from './flags'
import { areLinked, pairKey, unchangedSince } from './overlaps/findings'
import type { Pair } from './overlaps/scan'
import { rankPairs } from './overlaps/scan'
import { outdatedTranslations } from './translation-progress'

export const QUEUE_KINDS = ['flag', 'overlap', 'citation', 'reference', 'twin', 'translation'] as const
export type QueueKind = (typeof QUEUE_KINDS)[number]

interface Ranked {
  /** Names it among the items of a ruleset. */
  key: string
  /** How likely it matters, from 0 to 1. */
  score: number
  /** The rulings that it concerns. */
  rulings: Ruling[]
}

export type FlagItem = Ranked & { kind: 'flag'; rulings: [Ruling] /** The likeliest first. */; flags: Flag[] }
export type OverlapItem = Ranked & { kind: 'overlap'; rulings: [Ruling, Ruling] }
/** What is put right in one step, with no triage. */
export type Chore = Ranked &
  (
    | { kind: 'citation'; text: string }
    | { kind: 'reference'; rulings: [Ruling]; words: string }
    | { kind: 'twin'; section: Section; twin: Section }
    | { kind: 'translation'; original: Original; language: string; translation: Translation }
  )
export type QueueItem = FlagItem | OverlapItem | Chore

/**
 * Chosen by hand, on the scale of flags and overlaps. A reference that leads nowhere leaves a reader without the answer.
 * An outdated translation is sure to need work, but its readers get the original meanwhile.
 * An unresolved citation hides its rulings from errata, so it counts for more with each of them.
 */
const SCORES = { translation: 0.6, reference: 0.5, twin: 0.45, citation: 0.28, eachRuling: 0.02, mostForCitation: 0.55 }

export function flagItems(view: View, flagged: Iterable<[Ruling, Flag[]]>): FlagItem[] {
  return [...flagged].map(([ruling, all]) => {
    const flags = rankFlags(view, all)
    return { kind: 'flag', key: ruling.id, score: scoreOfFlag(view, flags[0] as Flag), rulings: [ruling], flags }
  })
}

/** The pairs that nobody has linked, likeliest first. */
export function overlapItems(view: View, pairs: readonly Pair[]): OverlapItem[] {
  return rankPairs(pairs).flatMap(({ ids, likeness }): OverlapItem[] => {
    // The pairs may be those of a later view.
    const [a, b] = ids.map((id) => view.rulings.get(id))
    if (!a || !b || !isCurrent(a) || !isCurrent(b)) return []
    return areLinked(a, b) ? [] : [{ kind: 'overlap', key: pairKey(ids), score: likeness, rulings: [a, b] }]
  })
}

export const choresOf = perView((view): Chore[] => [
  ...citationChores(view),
  ...outdatedTranslations(view).map(
    (outdated): Chore => ({
      ...outdated,
      kind: 'translation',
      key: `translation:${outdated.original.id} ${outdated.language}`,
      score: SCORES.translation,
      rulings: 'content' in outdated.original ? [outdated.original] : [],
    }),
  ),
  ...currentRulings(view).flatMap((ruling): Chore[] => {
    const words = findCrossReference(ruling.content.answer)?.words
    return words
      ? [{ kind: 'reference', key: `reference:${ruling.id}`, score: SCORES.reference, rulings: [ruling], words }]
      : []
  }),
  ...[...twinsIn(view)].map(
    ([section, twin]): Chore => ({
      kind: 'twin',
      key: `twin:${section.id} ${twin.id}`,
      score: SCORES.twin,
      rulings: [section, twin].flatMap((one) => listFaq(view, { section: one }).map(({ ruling }) => ruling)),
      section,
      twin,
    }),
  ),
])

export function citationChores(view: View): Chore[] {
  return [...citationUses(view).unresolved].map(
    ([spelling, { text, rulings }]): Chore => ({
      kind: 'citation',
      // A spelling can be a person's name, which a stored key must not keep from redaction.
      key: `citation:${hashOf(spelling)}`,
      score: Math.min(SCORES.mostForCitation, SCORES.citation + SCORES.eachRuling * rulings.length),
      rulings,
      text,
    }),
  )
}

/** Like `twinSections`, and it knows from the rulings which sections one authority has made on purpose. */
export function twinsIn(view: View): Map<Section, Section> {
  const authoritiesIn = memoise(
    (section: Section) => new Set(listFaq(view, { section }).map(({ ruling }) => authorityOf(view, ruling))),
  )
  return twinSections(view.register, (a, b) =>
    [...authoritiesIn(a)].some((authority) => authoritiesIn(b).has(authority)),
  )
}

/** How it is stored that an archivist set an item aside. */
export function dismissalOf(item: Pick<OverlapItem | Chore, 'kind' | 'key'>): Omit<Dismissal, 'sequence'> {
  return { ruling: '', cause: item.kind === 'overlap' ? `overlap:${item.key}` : item.key }
}

/** Gives a look-up of the dismissal that holds for an item. One about a text holds until that is reworded. */
export function dismissalFinder<Stored extends Dismissal>(
  dismissals: readonly Stored[],
): (item: OverlapItem | Chore) => Stored | undefined {
  const byCause = new Map(dismissals.map((dismissal) => [dismissal.cause, dismissal]))
  return (item) => {
    const dismissal = byCause.get(dismissalOf(item).cause)
    return dismissal && dismissal.sequence >= raisedIn(item) ? dismissal : undefined
  }
}

/** The sequence since which an item has been as it is now. */
export function raisedIn(item: OverlapItem | Chore): number {
  const { kind, rulings } = item
  if (kind === 'translation') return Math.max(item.translation.sequence, ...item.original.entries)
  return kind === 'overlap' || kind === 'reference' ? unchangedSince(rulings) : 0
}

export function byScore(a: Ranked, b: Ranked): number {
  return b.score - a.score
}

export function needsTriage(item: QueueItem): item is FlagItem | OverlapItem {
  return item.kind === 'flag' || item.kind === 'overlap'
}

/** Gives each erratum with the rulings that it flags, each with that flag alone. The likeliest come first, in both. */
export function groupByErratum(view: View, items: QueueItem[]): [Erratum, FlagItem[]][] {
  const flags = items
    .flatMap((item) => (item.kind === 'flag' ? item.flags : []))
    .filter(({ cause }) => cause.kind === 'erratum')
  const alone = flagItems(
    view,
    flags.map((flag) => [flag.ruling, [flag]]),
  ).sort(byScore)
  return [...indexBy(alone, ({ flags: [flag] }) => [erratumIn(view, flag?.cause.id ?? '')])]
}
