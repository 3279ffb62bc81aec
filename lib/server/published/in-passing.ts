import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { installation } from '../db/installation'
import { explain } from '../failure'
import { isDatabaseAway } from './current'

/** Far longer than such a write takes, and short enough that a stalled database is not felt much. */
const PATIENCE_MS = 1000
/** Further writes are dropped, so that a flood of readers cannot fill the memory. */
const MAX_WAITING = 1000

/** One at a time, so that readers never take more than one connection. */
const writes = new PQueue({ concurrency: 1 })

/**
 * Does a write that a reader causes but does not need, such as counting a search. It never fails. The reader waits for
 * it only briefly, and not at all while a job may hold the database. During an outage it is dropped.
 */
export async function inPassing(write: () => Promise<void>): Promise<void> {
  if (isDatabaseAway() || writes.size >= MAX_WAITING) return
  const written = writes.add(async () => (isDatabaseAway() ? undefined : write())).catch(explain)
  if (!installation().isBusy?.()) await Promise.race([written, sleep(PATIENCE_MS, null, { ref: false })])
}
