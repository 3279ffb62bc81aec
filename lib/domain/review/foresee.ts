import { isEqual } from '../canonical-json'
import type { Change } from '../council/change'
import { planChanges } from '../council/plan'
import { applyEntries } from '../ledger/apply-entries'
import type { Statement } from '../ledger/entry'
import type { Erratum } from '../ledger/erratum'
import { groundOf } from '../ledger/erratum'
import type { Cause } from '../ledger/review-cause'
import { causeKey } from '../ledger/review-cause'
import { isCurrent, type Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { backlinksTo } from '../precedent/relations'
import { isBookkeeping } from '../rulings/bookkeeping'
import { type Content, headline } from '../rulings/content'
import { allFlags, type Flag, isDecidedSince } from './flags'
import type { Correction, Place } from './impact'
import { impactOn, isImpactUnknown, placeOfErratum, REACHES, type Reach } from './impact'

/** One ruling that an erratum touches, as plain data. */
export interface ImpactRow {
  id: string
  question: string
  reach: Reach
  reason: string
  /** The ruling is known to be the later of the two, so it gets no flag. */
  isLater: boolean
}

/** The rulings that an erratum touches. */
export interface Foreseen {
  rows: ImpactRow[]
  /** It points at no page, rule or term and no ruling shares its words, so the rows say nothing of what it touches. */
  isVague: boolean
}

/** Gives the rulings that an erratum touches. Unless it is a recorded one, unchanged, it counts as recorded `now`. */
export function foresee(view: View, erratum: Correction & { id?: string }, now: Date): Foreseen {
  const known = view.errata.get(erratum.id ?? '')
  const isRecorded = known && isEqual(groundOf(known), groundOf(erratum))
  const place = placeOfErratum(view, isRecorded ? { ...known, ...erratum } : erratum)
  const rows = impactRows(view, place, now, { ...erratum, recorded: isRecorded ? known.recorded : undefined })
  return {
    rows,
    isVague: isImpactUnknown(
      place,
      rows.map(({ reach }) => reach),
    ),
  }
}

/** Gives the rulings that a correction at this place touches. Without `recorded`, it counts as recorded `now`. */
export function impactRows(
  view: View,
  place: Place,
  now: Date,
  erratum: Partial<Pick<Erratum, 'id' | 'date' | 'recorded'>> = {},
): ImpactRow[] {
  const { id = '', date, recorded = { sequence: view.sequence + 1, recordedAt: now.toISOString() } } = erratum
  const impact = impactOn(view, place)
  return REACHES.flatMap((reach) =>
    impact[reach].map(({ ruling, reason }) => ({
      id: ruling.id,
      question: headline(ruling.content),
      reach,
      reason,
      isLater: isDecidedSince(ruling, causeKey({ kind: 'erratum', id }), recorded, date),
    })),
  )
}

export function raisesFlag({ reach, isLater }: ImpactRow): boolean {
  return reach !== 'possible' && !isLater
}

/** The rulings that would get a flag of this kind, if these changes and what the statement says were adopted `now`. */
export function flaggedBy(
  view: View,
  kind: Cause['kind'],
  { changes = [], ...said }: { changes?: Change[] } & Pick<Statement, 'register' | 'numbering'>,
  now: Date,
): string[] {
  const { revisions, errata } = planChanges(view, changes)
  const sequence = view.sequence + 1
  const statement = { kind: 'adoption', reason: '', ...said } as const
  const entry = { sequence, hash: '', recordedAt: now.toISOString(), statement, revisions, errata }
  const after = applyEntries(view, [entry])
  const isNew = ({ cause, raised }: Flag): boolean => cause.kind === kind && raised.sequence === sequence
  return [...allFlags(after)].flatMap(([{ id }, flags]) => (flags.some(isNew) ? id : []))
}

/** Whether a full vote on this change counts as a review of the ruling, and so closes its flags. */
export function isReviewOf({ content }: Ruling, kind: Change['kind'], after: Content): boolean {
  return kind !== 'amend' || !isBookkeeping(content, after)
}

/** The rulings that rely on this one, and would be flagged if it came to read like this. */
export function flaggedByChange(view: View, { id, content }: Ruling, after: Content): Ruling[] {
  if (after.status.state === 'current' && after.verdict === content.verdict) return []
  return backlinksTo(view, id).flatMap(({ type, from }) => (type === 'relies-on' && isCurrent(from) ? from : []))
}
