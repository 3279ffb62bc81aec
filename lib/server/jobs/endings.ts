import { type Message, msg, say } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { db, installation } from '../db/installation'
import { outageIn } from '../failure'
import { type Attempt, end } from '../queue/lease'
import { loadRedactors } from '../redacted-names/redactor'

/** The jobs that ended while the database was away, by id. They must not be taken for interrupted ones. */
const unrecorded = new Map<string, { attempt: Attempt; cause?: Message }>()

/** Ends a job's row, as failed if there is a cause. During an outage, that is left to `recordEndings`. */
export async function endSoon(attempt: Attempt, cause?: Message): Promise<void> {
  unrecorded.set(attempt.id, { attempt, cause })
  await recordEndings().catch((error) => outageIn(error) ?? Promise.reject(error))
}

/** Ends a job whose work has thrown. The cause is kept, unless it quotes a name that has been redacted. */
export async function endAfter(error: unknown, attempt: Attempt, ruleset: string | null): Promise<void> {
  const cause = (error instanceof Refusal ? error : outageIn(error))?.detail ?? msg('request.serverFailedLog')
  // It was sent twice, and the other one was stored. A second row would read as if it had been stored twice.
  if (cause.code === 'common.sentBeforeStored') return void (await db().job.deleteMany({ where: { id: attempt.id } }))
  const isSafe = await loadRedactors(db(), ruleset ?? '').then(
    (redactors) => redactors.every(({ all }) => all(say(cause)).length === 0),
    () => false,
  )
  await endSoon(attempt, isSafe ? cause : msg('job.refused'))
}

export async function recordEndings(): Promise<void> {
  if (unrecorded.size > 0) await installation().embedded?.requireRoom()
  for (const [id, { attempt, cause }] of unrecorded) {
    await end(db(), attempt, cause)
    unrecorded.delete(id)
  }
}
