import { setTimeout as sleep } from 'node:timers/promises'
import { describeJob, type JobStatus } from '../domain/jobs'

const POLL_MS = 500
const CLEAR_LINE = '\r\x1b[K'

/**
 * Shows on standard error how far the caller's jobs have come, until the function that this gives is called. A
 * terminal gets one line that is rewritten and then erased. Anything else gets a line for each change.
 */
export function showProgress(ask: () => Response | Promise<Response>): () => void {
  const stopping = new AbortController()
  let shown = ''
  const poll = async (): Promise<void> => {
    for (;;) {
      await sleep(POLL_MS, null, { signal: stopping.signal })
      const { jobs } = (await (await ask()).json()) as { jobs: JobStatus[] }
      const line = jobs.map(describeJob).join('; ')
      if (stopping.signal.aborted || !line || line === shown) continue
      process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + line : `${line}\n`)
      shown = line
    }
  }
  // An older server has no such route, and the command's own request reports any other failure.
  poll().catch(() => {})
  return () => {
    stopping.abort()
    if (shown && process.stderr.isTTY) process.stderr.write(CLEAR_LINE)
  }
}
