import { explain } from '../../server/failure'

/** Runs the work now and after each pause, never twice at once. The function that it gives stops it, and waits for it. */
export function repeat(work: () => Promise<void>, pauseMs: number): () => Promise<void> {
  let isStopped = false
  let timer: NodeJS.Timeout | undefined
  let running: Promise<void>
  const run = (): void => {
    running = work()
      .catch(explain)
      .then(() => {
        if (!isStopped) timer = setTimeout(run, pauseMs)
      })
  }
  run()
  return () => {
    isStopped = true
    clearTimeout(timer)
    return running
  }
}
