import { isEqual } from '../canonical-json'
import type { Change } from '../council/change'
import { planChanges } from '../council/plan'
import { applyEntries } from '../ledger/apply-entries'
import { causeKey } from '../ledger/review-cause'
import { changesLinksAlone, isCurrent, type Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { backlinksTo } from '../precedent/relations'
import { findItem } from '../register/lookup'
import { type Content, headline, type Wording } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import { allFlags, type Flag, isDecidedSince } from './flags'
import { impactOfErratum, impactOn, REACHES, type Reach } from './impact'

/** One ruling that an erratum touches, as plain data. */
export interface ImpactRow {
  id: string
  question: string
  reach: Reach
  reason: string
  /** The ruling is known to be the later of the two, so it gets no flag. */
  isLater: boolean
}

type Subject = Pick<ErratumContent, 'publication' | 'pages' | 'date'> & { id?: string; text?: string }

/**
 * Gives the rulings that an erratum touches. Unless it is a recorded one, unchanged, it counts as recorded `now`. With
 * `isWholeBook`, having no pages means all of them.
 */
export function impactRows(
  view: View,
  { id = '', pages, date, text, ...erratum }: Subject,
  now: Date,
  isWholeBook = false,
): ImpactRow[] {
  const publication = findItem(view.register.publications, erratum.publication ?? '')
  if (!publication) return []
  const known = view.errata.get(id)
  const isRecorded = known && isEqual([known.publication, known.pages, known.text], [erratum.publication, pages, text])
  const recorded = isRecorded ? known.recorded : { sequence: view.sequence + 1, recordedAt: now.toISOString() }
  const impact = (isWholeBook ? impactOn : impactOfErratum)(view, publication, pages)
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

/** The rulings that the errata among these changes would flag, if the changes were adopted `now`. */
export function flaggedBy(view: View, changes: Change[], now: Date): string[] {
  const { revisions, errata } = planChanges(view, changes)
  const sequence = view.sequence + 1
  const statement = { kind: 'adoption', reason: '' } as const
  const entry = { sequence, hash: '', recordedAt: now.toISOString(), statement, revisions, errata }
  const after = applyEntries(view, [entry])
  const isNew = ({ cause, raised }: Flag): boolean => cause.kind === 'erratum' && raised.sequence === sequence
  return [...allFlags(after)].flatMap(([{ id }, flags]) => (flags.some(isNew) ? id : []))
}

/** Whether a full vote on this change counts as a review of the ruling, and so closes its flags. */
export function isReviewOf({ content }: Ruling, kind: Change['kind'], after: Wording): boolean {
  return kind !== 'amend' || !changesLinksAlone(content, after)
}

/** The rulings that rely on this one, and would be flagged if it came to read like this. */
export function flaggedByChange(view: View, { id, content }: Ruling, after: Content): Ruling[] {
  if (after.status.state === 'current' && after.verdict === content.verdict) return []
  return backlinksTo(view, id).flatMap(({ type, from }) => (type === 'relies-on' && isCurrent(from) ? from : []))
}
