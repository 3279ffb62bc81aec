import { Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { type JobStatus, RESUMED_KINDS } from '../../domain/jobs'
import { actorId } from '../../domain/permissions'
import { installation } from '../db/installation'
import { type Attempt, keepLease, LEASE_MS } from '../queue/lease'
import { type Order, type Outcome, perform } from './perform'
import { listedKind, taskOf } from './tasks'
import { interrupted, Worker } from './worker'

/** A command does its job itself, and can be too busy for a while to renew its lease. */
const COMMAND_LEASE_MS = 2 * 60_000

/** A job that this process has taken. */
export interface HeldJob {
  status: JobStatus
  order: Order
  /** Null if it has no row, as when the disk is full. */
  attempt: Attempt | null
}

const runner = { worker: null as Worker | null, isStopping: false }

/** One job at a time, so that their memory never adds up. */
const turns = new PQueue({ concurrency: 1 })

/** By id. A job is here from before its row is stored until its end is. */
export const heldJobs = new Map<string, HeldJob>()

/**
 * From now on, jobs are done in a process of their own. Without this, as in a command, they are done in this one. Gives
 * a function that stops it, and interrupts whatever has not finished within `graceMs`.
 */
export function startRunner(): (graceMs: number) => Promise<void> {
  const { address, schema, root, folder } = installation()
  const worker = new Worker({ address, schema, root, folder })
  Object.assign(runner, { worker, isStopping: false })
  installation().isBusy = () => heldJobs.size > 0
  return async (graceMs) => {
    await Promise.race([turns.onIdle(), sleep(graceMs, null, { ref: false })])
    runner.isStopping = true
    worker.stop()
    await turns.onIdle()
  }
}

function isServing(): boolean {
  return runner.worker !== null
}

export function isStopping(): boolean {
  return runner.isStopping
}

export function leaseMs(): number {
  return isServing() ? LEASE_MS : COMMAND_LEASE_MS
}

export function jobsHeldFor(actor: string): JobStatus[] {
  return [...heldJobs.values()].flatMap(({ status, order }) => (actorId(order.actor) === actor ? status : []))
}

/**
 * Runs `work` when the job's turn comes, and keeps the job's lease meanwhile. Whatever must follow the job belongs in
 * `work` too, since the next job may hold the embedded database for long.
 */
export function inTurn<Result>(job: HeldJob, work: () => Promise<Result>): Promise<Result> {
  const { status, order } = job
  const release = keepLease(
    () => job.attempt && { ...job.attempt, ...status, isRunning: status.state === 'running' },
    leaseMs(),
  )
  // Anyone can ask for a PDF, and nobody waits for a commit, so those let members' work go first.
  return turns.add(() => work().finally(release), {
    priority: ['pdf', 'commit', 'fetched-mail'].includes(order.kind) ? 0 : 1,
  })
}

/** Makes one attempt at a job whose turn it is. Once it has committed, this waits until readers see that. */
export async function attemptJob({ status, order, attempt }: HeldJob, output = discarding()): Promise<Outcome> {
  if (runner.isStopping) throw interrupted()
  Object.assign(status, { state: 'running', progress: null })
  const onProgress = (progress: JobStatus['progress']): void => {
    status.progress = progress
  }
  const channels = { onProgress, output }
  const fence = isResumable(order) ? attempt : null
  if (!runner.worker) return perform(order, fence, channels)
  const outcome = await runner.worker.perform(order, fence, channels, taskOf(order.kind).minutes * 60_000)
  if (outcome.hasCommitted) await installation().onCommit?.()
  return outcome
}

/** Whether a job is started again after a kill. A command's is not: whoever ends a command means to stop it. */
export function isResumable({ kind, input }: Order): boolean {
  return isServing() && RESUMED_KINDS.includes(listedKind(kind, input))
}

function discarding(): Writable {
  return new Writable({ write: (_chunk, _encoding, done) => done() })
}
