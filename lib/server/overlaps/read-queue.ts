import { setTimeout as sleep } from 'node:timers/promises'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import type { Chore, OverlapItem } from '../../domain/review/queue'
import { choresOf, dismissalFinder, overlapItems } from '../../domain/review/queue'
import { loadNames } from '../names'
import { loadPendingPairs } from '../review/pending'
import type { Review } from '../review/read-review'
import { loadReview } from '../review/read-review'
import type { RulesetRef } from '../scope'
import { readRuleset, slugOf } from '../scope'
import { currentScan } from './current-scan'

export interface Queue extends Review {
  /** The overlaps and chores that wait, in no order. */
  others: (OverlapItem | Chore)[]
  /** Those that an archivist set aside, the latest first. */
  setAside: { item: OverlapItem | Chore; by: string; at: string }[]
  /** The overlaps are not known yet, and so are missing from both. */
  lacksOverlaps: boolean
}

/** How long a page waits for the job that finds overlaps. It may be queued behind an import. */
const PATIENCE_MS = 8000

/** Gives all that waits for review. Its `pending` also has the pairs that an open proposal would link, by their keys. */
export async function readQueue(actor: Actor, input: RulesetRef): Promise<Queue> {
  const scope = await readRuleset(actor, slugOf(input), 'read-proposals')
  const { tx, rulesetId, view } = scope
  const scanned = currentScan(scope).catch((error) => {
    // The rest of the queue is of use without them. The job's page says why it failed.
    if (error instanceof Refusal) return null
    throw error
  })
  const scan = await Promise.race([scanned, sleep(PATIENCE_MS, null, { ref: false })])

  const review = await loadReview(scope)
  const nameOf = await loadNames(tx)
  const dismissalFor = dismissalFinder(await tx.dismissal.findMany({ where: { rulesetId } }))
  const all = [...overlapItems(view, scan?.pairs ?? []), ...choresOf(view)]
  const setAside = all.flatMap((item) => {
    const dismissal = dismissalFor(item)
    return dismissal ? { item, by: nameOf(dismissal.dismissedBy), at: dismissal.dismissedAt.toISOString() } : []
  })
  return {
    ...review,
    pending: new Map([...review.pending, ...(await loadPendingPairs(scope))]),
    others: all.filter((item) => !dismissalFor(item)),
    setAside: setAside.sort((a, b) => b.at.localeCompare(a.at)),
    lacksOverlaps: scan === null,
  }
}
