import { randomUUID } from 'node:crypto'
import type { Writable } from 'node:stream'
import { currentLocale } from '@/lib/domain/messages/locale'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { db, openings, transaction } from '../db/installation'
import { outageIn } from '../failure'
import { collectAll } from '../garbage'
import { claim, end } from '../queue/lease'
import { storeInput } from '../queue/stored-input'
import { endAfter, endSoon } from './endings'
import { type Order, type Outcome, takenOver } from './perform'
import { attemptJob, type HeldJob, heldJobs, inTurn, isResumable, isStopping, leaseMs } from './runner'
import { type InputOf, listedKind, type ResultOf, type TaskKind, taskOf } from './tasks'

/** Work that kills its process, as by taking all memory, must not do so for ever. */
export const MAX_ATTEMPTS = 3

/** Reading an upload copies it several times. Above this size, those copies are worth a collection. */
const LARGE_BYTES = 2 * 1024 * 1024

/** Each holds its files in memory while it waits. */
const MAX_HELD = 12

/**
 * Does slow work as a job, and gives its result or throws its refusal. The job waits for its turn, shows its progress,
 * has a time limit, and is tried again if its process is killed. `output` takes what the task streams.
 */
export async function runJob<Kind extends TaskKind>(
  kind: Kind,
  actor: Actor,
  input: InputOf<Kind>,
  output?: Writable,
): Promise<ResultOf<Kind>> {
  await taskOf(kind).admit(actor, input)
  if (heldJobs.size >= MAX_HELD) throw new Refusal('throttled', msg('job.queueFull'))
  const opening = openings.getStore()
  const order: Order = {
    kind,
    actor,
    input,
    locale: currentLocale(),
    submission: opening?.run ? opening.submission : undefined,
  }
  const ruleset = (input as { ruleset?: string }).ruleset?.toLowerCase() ?? null
  const id = randomUUID()
  const job: HeldJob = {
    order,
    attempt: null,
    status: { id, kind: listedKind(kind, input), ruleset, state: 'arriving', progress: null },
  }
  const { files = [] } = input as { files?: { bytes: Uint8Array }[] }
  const isLarge = files.reduce((sum, { bytes }) => sum + bytes.length, 0) > LARGE_BYTES
  heldJobs.set(id, job)
  try {
    if (isLarge) collectAll()
    await record(job)
    job.status.state = 'waiting'
    const { result, hasCommitted } = await inTurn(job, () => attemptUntilEnded(job, output))
    if (hasCommitted && opening) opening.run = null

    return result as ResultOf<Kind>
  } finally {
    heldJobs.delete(id)
    // By then the caller has let go of the files too.
    if (isLarge) setTimeout(collectAll, 500).unref()
  }
}

/** Stores the job's row. One that stores nothing itself goes ahead without, since a backup is wanted most on a full disk. */
async function record(job: HeldJob): Promise<void> {
  const { order, status } = job
  const attempt = { id: status.id, attempts: 1 }
  const data = { ...attempt, kind: status.kind, actor: actorId(order.actor), ruleset: status.ruleset }
  const store = (): Promise<void> =>
    transaction(async (tx) => {
      await tx.job.create({ data: { ...data, isResumable: isResumable(order) }, select: { id: true } })
      if (isResumable(order)) await storeInput(tx, attempt.id, order)
      await tx.job.updateMany({ where: attempt, data: { dueAt: new Date(Date.now() + leaseMs()) } })
    })
  try {
    // This is not the write that the caller's submission stands for.
    await openings.run({ run: null }, store)
    job.attempt = attempt
  } catch (error) {
    // The row may be stored although its commit got no answer, and the caller hears that the job failed.
    if (isResumable(order)) await endSoon(attempt, msg('job.refused'))
    if (isResumable(order) || !outageIn(error)) throw error
  }
}

async function attemptUntilEnded(job: HeldJob, output?: Writable): Promise<Outcome> {
  for (;;) {
    const { attempt, order } = job
    try {
      const outcome = await attemptJob(job, output)
      if (attempt) await endSoon(attempt)
      return outcome
    } catch (error) {
      if (!attempt) throw error
      const code = error instanceof Refusal ? error.detail.code : ''
      // Its row stays, and falls due.
      if (isStopping() && isResumable(order)) throw new Refusal('unavailable', msg('job.resumesLater'))
      // Output that has been sent cannot be taken back.
      if (code === 'job.interrupted' && attempt.attempts < MAX_ATTEMPTS && !output && !isStopping()) {
        job.attempt = await claim(attempt)
        if (job.attempt) continue
        throw takenOver()
      }
      // The process may have been stopped just after its commit.
      if (error instanceof Refusal && code.startsWith('job.'))
        throw (await end(db(), attempt, error.detail)) || !isResumable(order) ? error : takenOver()
      await endAfter(error, attempt, job.status.ruleset)
      throw error
    }
  }
}
