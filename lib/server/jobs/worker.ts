import { type ChildProcess, fork } from 'node:child_process'
import { join } from 'node:path'
import type { Progress } from '../../domain/jobs'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { Location } from '../db/installation'
import { logEvent } from '../logging'
import { type PackedError, unpackError } from '../packed-error'
import type { Attempt } from '../queue/lease'
import type { Channels, Order, Outcome } from './perform'

export type ToWorker =
  { type: 'join'; location: Location } | { type: 'perform'; order: Order; attempt: Attempt | null } | { type: 'taken' }

export type FromWorker =
  | { type: 'progress'; progress: Progress }
  | { type: 'output'; chunk: Uint8Array }
  | { type: 'done'; outcome: Outcome; resident: number }
  | { type: 'failed'; error: PackedError; resident: number }

/** A preview is soon followed by another, or by its import, and starting the process takes about a second. */
const LINGER_MS = 10_000

/** A little more than the process takes for a small job. With more, the next job starts in a new one. */
const MAX_IDLE_BYTES = 180 * 1024 * 1024

/** Optimising Prisma's WebAssembly would only cost memory. V8 would also keep much more room free than a job needs. */
const FLAGS = ['--liftoff-only', '--heap-growing-percent=30', '--max-semi-space-size=4']

/** Makes glibc give large blocks back as they are freed, and keep no separate store for each thread. */
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: '131072', MALLOC_ARENA_MAX: '2' }

/**
 * Has jobs done in another process, one at a time. Unlike a thread, a process can be stopped in native code, gives all
 * its memory back as it ends, and can run out of memory without ending the server.
 */
export class Worker {
  private child: ChildProcess | null = null
  private idleTimer: NodeJS.Timeout | undefined

  constructor(private readonly location: Location) {}

  /** If the process ends first, it rejects with one of the refusals `job.tooSlow`, `job.outOfMemory` and `job.interrupted`. */
  perform(order: Order, attempt: Attempt | null, { onProgress, output }: Channels, limitMs: number): Promise<Outcome> {
    clearTimeout(this.idleTimer)
    const child = this.child ?? this.start()

    return new Promise<Outcome>((resolve, reject) => {
      const settle = (outcome: Outcome | Error, canGoOn: boolean): void => {
        clearTimeout(limit)
        child.off('message', onMessage).off('exit', onExit).off('error', abort)
        output.off('error', abort)
        if (!canGoOn) this.stop()
        else this.idleTimer = setTimeout(() => this.stop(), LINGER_MS).unref()
        if (outcome instanceof Error) reject(outcome)
        else resolve(outcome)
      }
      const abort = (error: Error): void => settle(error, false)
      const onMessage = (message: FromWorker): void => {
        if (message.type === 'progress') onProgress(message.progress)
        else if (message.type === 'output')
          output.write(message.chunk, (error) => (error ? abort(error) : send(child, { type: 'taken' })))
        else
          settle(
            message.type === 'done' ? message.outcome : unpackError(message.error),
            message.resident < MAX_IDLE_BYTES,
          )
      }
      const onExit = (status: number | null, signal: string | null): void => {
        logEvent('warn', 'job.interrupted', {
          kind: order.kind,
          status: status ?? undefined,
          signal: signal ?? undefined,
        })
        // V8 aborts when its heap is full. Windows reports that as the status 134.
        const isOutOfMemory = signal === 'SIGABRT' || status === 134
        abort(isOutOfMemory ? new Refusal('too-large', msg('job.outOfMemory')) : interrupted())
      }
      const tooSlow = new Refusal('too-large', msg('job.tooSlow', { minutes: Math.ceil(limitMs / 60_000) }))
      const limit = setTimeout(() => abort(tooSlow), limitMs)
      child.on('message', onMessage).on('exit', onExit).on('error', abort)
      output.on('error', abort)
      send(child, { type: 'perform', order, attempt })
    })
  }

  /** Ends the process, and with it any job and its transaction. The next job starts a new one. */
  stop(): void {
    clearTimeout(this.idleTimer)
    this.child?.kill('SIGKILL')
    this.child = null
  }

  private start(): ChildProcess {
    // What a library prints may quote a private file, so none of it reaches the log. Failures come as messages.
    const options = {
      execArgv: FLAGS,
      env: { ...ALLOCATOR, ...process.env },
      serialization: 'advanced',
      stdio: 'ignore',
    } as const
    const child = fork(join(this.location.root, 'dist', 'job-process.js'), options)
    const forget = (): void => {
      if (this.child === child) this.child = null
    }
    this.child = child.on('exit', forget).on('error', forget)
    send(child, { type: 'join', location: this.location })
    return child
  }
}

export function interrupted(): Refusal {
  return new Refusal('unavailable', msg('job.interrupted'))
}

/** A message that cannot be sent means that the process has ended, and that has an event of its own. */
function send(child: ChildProcess, message: ToWorker): void {
  child.send(message, () => {})
}
