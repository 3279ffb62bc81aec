import { findOriginal } from '@/lib/domain/ledger/translations'
import { type Change, changesRuling } from '../../domain/council/change'
import { type BasedChange, subjectOf, type Undoing, undoneBy } from '../../domain/council/meanwhile'
import type { Proposal } from '../db/generated/client'
import { lookUpRevisions } from '../proposals/revisions'
import type { Scope } from '../scope'

/** What the changes would undo of the decisions that were taken after their proposal was begun. */
export async function findUndone(scope: Scope, { beganAt }: Proposal, changes: Change[]): Promise<Undoing[]> {
  const { tx, rulesetId, view } = scope
  const entriesOf = (id: string): number[] => findOriginal(view, id)?.entries ?? []
  const overtaken = changes.filter(
    (change): change is BasedChange => 'base' in change && entriesOf(subjectOf(change)).some((at) => at > beganAt),
  )
  if (overtaken.length === 0) return []

  const rulings = overtaken.filter(changesRuling).map((change) => change.ruling)
  const revisionOf = await lookUpRevisions(scope, rulings)
  const later = await tx.revision.findMany({
    where: { rulesetId, rulingId: { in: rulings }, sequence: { gt: beganAt } },
    select: { rulingId: true, number: true },
    orderBy: { number: 'asc' },
  })
  return overtaken.flatMap((change) => {
    const revisions = changesRuling(change)
      ? later.filter(({ rulingId }) => rulingId === change.ruling).map(({ number }) => number)
      : entriesOf(change.corrects).flatMap((sequence, index) => (sequence > beganAt ? index + 1 : []))
    return undoneBy(view, change, revisions, revisionOf)
  })
}
