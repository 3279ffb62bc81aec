import type { Message } from '../../domain/messages/message'
import { db, installation } from '../db/installation'
import { outageIn } from '../failure'
import { type Attempt, end } from '../queue/lease'

/** The jobs that ended while the database was away, by id. They must not be taken for interrupted ones. */
const unrecorded = new Map<string, { attempt: Attempt; cause?: Message }>()

/** Ends a job's row, as failed if there is a cause. During an outage, that is left to `recordEndings`. */
export async function endSoon(attempt: Attempt, cause?: Message): Promise<void> {
  unrecorded.set(attempt.id, { attempt, cause })
  await recordEndings().catch((error) => outageIn(error) ?? Promise.reject(error))
}

export async function recordEndings(): Promise<void> {
  if (unrecorded.size > 0) await installation().embedded?.requireRoom()
  for (const [id, { attempt, cause }] of unrecorded) {
    await end(db(), attempt, cause)
    unrecorded.delete(id)
  }
}
