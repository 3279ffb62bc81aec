import { isEqual } from '../canonical-json'
import type { Erratum, Ruling, View } from '../ledger/view'
import { labels, t } from '../messages/message'
import { erratumContentOf } from '../rulings/erratum'
import { counted, listed } from '../text'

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

export const NOTE_HEADINGS: Record<NoteKind, string> = labels('noteHeading.', [
  'new',
  'changed',
  'retired',
  'dropped',
  'reinstated',
  'reaffirmed',
  'erratum',
  'corrected',
])

/** What became of one ruling or erratum between two sequences. */
export type Note =
  | { kind: Exclude<NoteKind, 'erratum' | 'corrected'>; before: Ruling | null; after: Ruling }
  | { kind: 'erratum' | 'corrected'; before: Erratum | null; after: Erratum }

/** By kind, then by id. `from` is the earlier view. A ruling that came and went between the two counts as retired. */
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
  const dropped = [...from.rulings.values()].flatMap((before): Note[] =>
    before.content.status.state === 'current' && !to.rulings.has(before.id)
      ? [{ kind: 'dropped', before, after: before }]
      : [],
  )
  return [...rulings, ...dropped, ...errata].sort((a, b) => NOTE_KINDS.indexOf(a.kind) - NOTE_KINDS.indexOf(b.kind))
}

function kindOf(before: Ruling | null, after: Ruling): Exclude<NoteKind, 'erratum' | 'corrected'> | null {
  const [was, is] = [before, after].map((ruling) => ruling?.content.status.state === 'current')
  if (!before) return is ? 'new' : 'retired'
  if (was !== is) return is ? 'reinstated' : 'retired'
  if (before.revision !== after.revision && !isEqual(before.content, after.content)) return 'changed'
  return before.affirmed?.sequence === after.affirmed?.sequence ? null : 'reaffirmed'
}

/** "2 new rulings, 1 changed and 35 new errata". */
export function describeNotes(counts: Partial<Record<NoteKind, number>>): string {
  const nouns: Partial<Record<NoteKind, [string, string]>> = {
    erratum: [t('release.newErratum'), t('release.newErrata2')],
    corrected: [t('release.correctedErratum'), t('release.correctedErrata2')],
  }
  const parts = NOTE_KINDS.flatMap((kind) => {
    const [one, many] = nouns[kind] ?? [t('release.ruling', { kind })]
    return counts[kind] ? counted(counts[kind], one, many) : []
  })
  return parts.length > 0 ? listed(parts) : t('release.noChangeRuling')
}

export function countNotes(notes: readonly Note[]): Partial<Record<NoteKind, number>> {
  const counts: Partial<Record<NoteKind, number>> = {}
  for (const { kind } of notes) counts[kind] = (counts[kind] ?? 0) + 1
  return counts
}
