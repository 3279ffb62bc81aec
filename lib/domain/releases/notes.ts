import { isEqual } from '../canonical-json'
import { isCurrent } from '../ledger/ruling'
import type { Erratum, Ruling, View } from '../ledger/view'
import { labels, t } from '../messages/message'
import { erratumContentOf } from '../rulings/erratum'
import { listed } from '../text'

export const NOTE_KINDS = [
  'new',
  'changed',
  'retired',
  'dropped',
  'reinstated',
  'reaffirmed',
  'erratum',
  'corrected',
] as const
export type NoteKind = (typeof NOTE_KINDS)[number]

export const NOTE_HEADINGS: Record<NoteKind, string> = labels('noteHeading.', NOTE_KINDS)

/** What became of one ruling or erratum between two sequences. */
export type Note =
  | { kind: Exclude<NoteKind, 'erratum' | 'corrected'>; before: Ruling | null; after: Ruling }
  | { kind: 'erratum' | 'corrected'; before: Erratum | null; after: Erratum }

/** Gives what changed between two views, by kind and then by id. A ruling that came and went between the two counts as retired. */
export function releaseNotes(from: View, to: View): Note[] {
  const rulings = [...to.rulings.values()].flatMap((after): Note[] => {
    const before = from.rulings.get(after.id) ?? null
    const kind = kindOf(before, after)
    return kind ? [{ kind, before, after }] : []
  })
  const errata = [...to.errata.values()].flatMap((after): Note[] => {
    const before = from.errata.get(after.id) ?? null
    if (before && isEqual(erratumContentOf(before), erratumContentOf(after))) return []
    return [{ kind: before ? 'corrected' : 'erratum', before, after }]
  })
  // Only an event pack can lack a ruling that an earlier one had.
  const dropped = [...from.rulings.values()]
    .filter((ruling) => isCurrent(ruling) && !to.rulings.has(ruling.id))
    .map((before): Note => ({ kind: 'dropped', before, after: before }))
  return [...rulings, ...dropped, ...errata].sort((a, b) => NOTE_KINDS.indexOf(a.kind) - NOTE_KINDS.indexOf(b.kind))
}

function kindOf(before: Ruling | null, after: Ruling): Exclude<NoteKind, 'erratum' | 'corrected'> | null {
  if (!before) return isCurrent(after) ? 'new' : 'retired'
  if (isCurrent(before) !== isCurrent(after)) return isCurrent(after) ? 'reinstated' : 'retired'
  if (before.revision !== after.revision && !isEqual(before.content, after.content)) return 'changed'
  return before.affirmed?.sequence === after.affirmed?.sequence ? null : 'reaffirmed'
}

/** Sums up release notes: "2 new rulings, 1 changed and 35 new errata". */
export function describeNotes(counts: Partial<Record<NoteKind, number>>): string {
  const parts = NOTE_KINDS.flatMap((kind) => (counts[kind] ? t(`noteCount.${kind}`, { count: counts[kind] }) : []))
  return parts.length > 0 ? listed(parts) : t('release.noChangeRuling')
}

export function countNotes(notes: readonly Note[]): Partial<Record<NoteKind, number>> {
  const counts: Partial<Record<NoteKind, number>> = {}
  for (const { kind } of notes) counts[kind] = (counts[kind] ?? 0) + 1
  return counts
}
