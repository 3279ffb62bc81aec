import { NETWORK_KINDS } from '@/lib/domain/jobs'
import { DAY_MS } from '../../domain/dates/days'
import { type Message, msg } from '../../domain/messages/message'
import type { Job } from '../db/generated/client'
import { db, installation } from '../db/installation'
import { explain } from '../failure'
import { logEvent } from '../logging'
import { isDatabaseAway } from '../published/current'
import { type Attempt, claim, end, postpone } from '../queue/lease'
import { loadInput } from '../queue/stored-input'
import { endAfter, recordEndings } from './endings'
import type { Order } from './perform'
import { MAX_ATTEMPTS } from './run-job'
import { attemptJob, type HeldJob, heldJobs, inTurn, isStopping } from './runner'

/** The wait after an attempt that met an outage. */
const RETRY_MS = 5000

/** After longer than this, whoever asked has done without, and would be surprised. */
const MAX_AGE_MS = DAY_MS

/**
 * Makes due at once what need not wait, as a server starts: what is to be sent, since the settings may have been corrected, and on the
 * embedded database every job, since no other process can have one.
 */
export async function makeJobsDue(): Promise<void> {
  const unsent = { kind: { in: [...NETWORK_KINDS] }, state: 'waiting' as const }
  const where = { dueAt: { gt: new Date() }, ...(installation().embedded ? {} : unsent) }
  await db().job.updateMany({ where, data: { dueAt: new Date() } })
}

/** Takes over, one after another, the jobs whose process has died. Each is done again or ended as failed. */
export async function resumeJobs(): Promise<void> {
  if (isDatabaseAway()) return
  await recordEndings()
  const due = await db().job.findMany({
    where: { kind: { notIn: [...NETWORK_KINDS] }, dueAt: { lte: new Date() }, id: { notIn: [...heldJobs.keys()] } },
    orderBy: { queuedAt: 'asc' },
  })
  for (const job of due) {
    if (isStopping()) return
    // It may have ended here, or had its lease renewed, while an earlier one was running.
    await recordEndings()
    if ((await db().job.count({ where: { id: job.id, dueAt: { lte: new Date() } } })) === 0) continue
    const cause = reasonToGiveUp(job)
    const attempt = cause ? await end(db(), job, cause).then(() => null) : await claim(job, 'waiting')
    if (attempt) await resume(job, attempt)
  }
}

function reasonToGiveUp({ isResumable, attempts, queuedAt }: Job): Message | null {
  if (!isResumable) return msg('job.abandoned')
  if (attempts >= MAX_ATTEMPTS) return msg('job.givenUp', { attempts })
  return Date.now() - queuedAt.getTime() > MAX_AGE_MS ? msg('job.tooOld') : null
}

async function resume({ id, ruleset }: Job, attempt: Attempt): Promise<void> {
  try {
    const order = await loadInput<Order>(id)
    const job: HeldJob = { order, attempt, status: { id, kind: order.kind, ruleset, state: 'waiting', progress: null } }
    heldJobs.set(id, job)
    logEvent('info', 'job.resumed', { kind: order.kind, attempt: attempt.attempts })
    await inTurn(job, () => attemptJob(job))
  } catch (error) {
    const refusal = explain(error)
    if (refusal?.code === 'unavailable') await postpone(attempt, new Date(Date.now() + RETRY_MS), refusal.detail)
    else await endAfter(error, attempt, ruleset)
  } finally {
    heldJobs.delete(id)
  }
}
