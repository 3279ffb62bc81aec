// Each server keeps the overlaps of its rulesets in memory. They follow from what is published, so nothing is stored.

import { LRUCache } from 'lru-cache'
import type { View } from '../../domain/ledger/view'
import type { Actor } from '../../domain/permissions'
import type { Scan } from '../../domain/review/overlaps/scan'
import { changedSince, updateScan } from '../../domain/review/overlaps/scan'
import { runJob } from '../jobs/run-job'
import { prepareWords } from '../review/scan-overlaps'
import type { Scope } from '../scope'

/** With more changed rulings than this, as after an import, a job looks at all of them again. */
const MAX_CHANGED = 50
const MAX_RULESETS = 20

const scans = new LRUCache<string, Scan>({ max: MAX_RULESETS })
/** The jobs under way, by the ruleset's id. Those who ask meanwhile share one. */
const scanning = new Map<string, Promise<void>>()

/** Gives the overlaps of a scope's view, or of a later one if that has been scanned meanwhile. */
export async function currentScan({ actor, rulesetId, view }: Scope): Promise<Scan> {
  await prepareWords(view)
  for (;;) {
    const known = scans.get(rulesetId)
    if (known && known.sequence >= view.sequence) return known
    if (known && changedSince(view, known).length <= MAX_CHANGED) {
      const scan = updateScan(view, known)
      scans.set(rulesetId, scan)
      return scan
    }
    await (scanning.get(rulesetId) ?? scanAll(actor, rulesetId, view))
  }
}

function scanAll(actor: Actor, rulesetId: string, { slug }: View): Promise<void> {
  const job = runJob('overlaps', actor, { ruleset: slug })
    .then((scan) => void scans.set(rulesetId, scan))
    .finally(() => scanning.delete(rulesetId))
  scanning.set(rulesetId, job)
  return job
}
