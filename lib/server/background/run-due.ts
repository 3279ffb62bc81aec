// Jobs that wait on another server. They run side by side, so that one that hangs holds up no other.

import { setTimeout as sleep } from 'node:timers/promises'
import type { Message } from '@/lib/domain/messages/message'
import { msg } from '@/lib/domain/messages/message'
import type { Job } from '../db/generated/client'
import { db } from '../db/installation'
import { explain } from '../failure'
import { isStopping } from '../jobs/runner'
import { logEvent } from '../logging'
import { claim, keepLease, postpone } from '../queue/lease'

/** The waits between attempts. The last is repeated for as long as it takes. */
const BACKOFF_SECONDS = [5, 15, 60, 300, 900, 1800, 3600]
const MAX_AT_ONCE = 8

/** By what each works on, so that one place never has two at once. */
const running = new Map<string, Promise<void>>()

export interface BackgroundTask {
  kind: 'delivery' | 'mailbox'
  /** Does all that is due for a destination or a mailbox. It gives a time if it must go on then. */
  work(id: string): Promise<Date | undefined>
  /** Stores why an attempt failed, where members see it. */
  recordFailure(id: string, cause: Message): Promise<unknown>
}

/** Starts the jobs of one kind that are due, and does not wait for them. Each is claimed, so only one process does it. */
export async function runDue(task: BackgroundTask): Promise<void> {
  const due = await db().job.findMany({
    where: { kind: task.kind, dueAt: { lte: new Date() } },
    orderBy: { dueAt: 'asc' },
  })
  for (const job of due) {
    const id = job.destinationId ?? job.mailboxId ?? ''
    if (running.has(id) || running.size >= MAX_AT_ONCE || isStopping()) continue
    running.set(
      id,
      attempt(task, job, id)
        .catch((error) => void explain(error))
        .finally(() => running.delete(id)),
    )
  }
}

/** Waits for those that are under way, up to a limit. One that is cut off is done again after the next start. */
export async function awaitBackgroundJobs(limitMs: number): Promise<void> {
  await Promise.race([Promise.all(running.values()), sleep(limitMs, null, { ref: false })])
}

async function attempt({ kind, work, recordFailure }: BackgroundTask, job: Job, id: string): Promise<void> {
  const held = await claim(job)
  if (!held) return
  const release = keepLease(() => ({ ...held, isRunning: true, progress: null }))
  try {
    const goOnAt = await work(id).finally(release)
    if (goOnAt) await postpone(held, goOnAt, msg('outgoing.askedToWait'))
    else await db().job.deleteMany({ where: held })
  } catch (error) {
    if (isStopping()) return
    const cause = explain(error)?.detail ?? msg('request.serverFailedLog')
    logEvent('warn', `${kind}.failed`, { id, cause: cause.code })
    const seconds = BACKOFF_SECONDS[Math.min(job.attempts, BACKOFF_SECONDS.length - 1)] ?? 0
    // Whoever sees that it waits must also see why. An attempt that was taken over has nothing to report.
    if ((await db().job.count({ where: held })) > 0) await recordFailure(id, cause)
    await postpone(held, new Date(Date.now() + seconds * 1000), cause)
  }
}
