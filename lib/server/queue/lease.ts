// A process holds a job by keeping its `dueAt` in the future. If the process dies, the job falls due, and is taken over.
import type { Progress } from '../../domain/jobs'
import type { Message } from '../../domain/messages/message'
import { type Job, Prisma } from '../db/generated/client'
import { asJson, type Db, db } from '../db/installation'

/** How long after its process dies a job is taken over. */
export const LEASE_MS = 15_000
/** Several renewals fit in a lease, so that one may fail. Other processes see a job's progress this often. */
const RENEWAL_MS = 2000

/** One attempt at a job. A write that names it does nothing once the job has ended or been taken over. */
export type Attempt = Pick<Job, 'id' | 'attempts'>

function heldBy({ id, attempts }: Attempt): Prisma.JobWhereInput {
  return { id, attempts, dueAt: { not: null } }
}

/** Begins the next attempt. Gives null if another process was quicker, or the job has ended. */
export async function claim(last: Attempt, state: 'waiting' | 'running' = 'running'): Promise<Attempt | null> {
  const attempts = last.attempts + 1
  const data = { attempts, state, dueAt: new Date(Date.now() + LEASE_MS), progress: Prisma.DbNull }
  const { count } = await db().job.updateMany({ where: heldBy(last), data })
  return count > 0 ? { id: last.id, attempts } : null
}

interface Renewal extends Attempt {
  isRunning: boolean
  progress: Progress | null
}

/** Renews the lease of the attempt that `current` gives, until the function that this gives is called. That waits for the last renewal. */
export function keepLease(current: () => Renewal | null, leaseMs = LEASE_MS): () => Promise<void> {
  let renewing: Promise<void> | undefined
  const renew = async (): Promise<void> => {
    const attempt = current()
    if (!attempt) return
    await db().job.updateMany({
      where: heldBy(attempt),
      data: {
        state: attempt.isRunning ? 'running' : 'waiting',
        progress: attempt.progress ?? Prisma.DbNull,
        dueAt: new Date(Date.now() + leaseMs),
      },
    })
  }
  const timer = setInterval(() => {
    // The job itself meets any outage, and reports it.
    renewing ??= renew()
      .catch(() => {})
      .then(() => {
        renewing = undefined
      })
  }, RENEWAL_MS).unref()
  return async () => {
    clearInterval(timer)
    await renewing
  }
}

/** Gives the job back, to be tried again at `dueAt`. */
export async function postpone(attempt: Attempt, dueAt: Date, cause: Message): Promise<void> {
  const data = { state: 'waiting', dueAt, progress: Prisma.DbNull, lastError: asJson(cause) } as const
  await db().job.updateMany({ where: heldBy(attempt), data })
}

/** Ends the job, as failed if there is a cause, and deletes its input. Gives whether this attempt still held it. */
export async function end(tx: Db, attempt: Attempt, cause?: Message): Promise<boolean> {
  const { count } = await tx.job.updateMany({
    where: heldBy(attempt),
    data: {
      state: cause ? 'failed' : 'done',
      dueAt: null,
      progress: Prisma.DbNull,
      lastError: cause ? asJson(cause) : Prisma.DbNull,
    },
  })
  if (count > 0) await tx.jobPiece.deleteMany({ where: { jobId: attempt.id } })
  return count > 0
}

/** Ends the wait of a destination's or a mailbox's job, if it has one that is waiting. */
export async function makeDue(tx: Db, of: { destinationId: string } | { mailboxId: string }): Promise<void> {
  await tx.job.updateMany({ where: { ...of, state: 'waiting' }, data: { dueAt: new Date() } })
}
