import { AsyncLocalStorage } from 'node:async_hooks'
import type { Progress } from '../domain/jobs'

const listeners = new AsyncLocalStorage<(progress: Progress) => void>()

/** Says how far the job that is calling has come: at a step, with `done` of `total` if known. Outside a job it does nothing. */
export function reportProgress(step: Progress['step'], done = 0, total = 0): void {
  listeners.getStore()?.(total > 0 ? { step, share: Math.floor((100 * done) / total) / 100 } : { step })
}

/** Runs the work, and passes on each report of it that differs from the last. */
export function withProgress<Result>(listener: (progress: Progress) => void, work: () => Result): Result {
  let last: Progress | undefined
  return listeners.run((progress) => {
    if (progress.step !== last?.step || progress.share !== last.share) listener(progress)
    last = progress
  }, work)
}
