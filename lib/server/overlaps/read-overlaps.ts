import type { View } from '../../domain/ledger/view'
import type { Actor } from '../../domain/permissions'
import type { OverlapItem } from '../../domain/review/queue'
import { dismissalFinder, overlapItems } from '../../domain/review/queue'
import { loadPendingPairs } from '../review/pending'
import type { RulesetRef } from '../scope'
import { readRuleset, slugOf } from '../scope'
import { currentScan } from './current-scan'

export interface Overlaps {
  view: View
  /** Those that are neither linked nor found unrelated, likeliest first. */
  items: OverlapItem[]
  /** The open proposal that would link a pair, by the pair's key. */
  pending: Map<string, number>
}

/** Gives the open overlaps of a ruleset. The first call after a start or an import waits for a job. */
export async function readOverlaps(actor: Actor, input: RulesetRef): Promise<Overlaps> {
  const scope = await readRuleset(actor, slugOf(input), 'read-proposals')
  const { tx, rulesetId, view } = scope
  const { pairs } = await currentScan(scope)
  const dismissalFor = dismissalFinder(await tx.dismissal.findMany({ where: { rulesetId } }))
  const items = overlapItems(view, pairs).filter((item) => !dismissalFor(item))
  return { view, items, pending: await loadPendingPairs(scope) }
}
