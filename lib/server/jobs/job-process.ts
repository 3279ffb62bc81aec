// The process in which a server has its jobs done, one at a time. See `worker`.
import { writeFile } from 'node:fs/promises'
import { Writable } from 'node:stream'
import { joinDatabase } from '../db/join'
import { packError } from '../packed-error'
import { perform } from './perform'
import type { FromWorker, ToWorker } from './worker'

const send = (message: FromWorker): void => void process.send?.(message, () => {})

/** Called once the server has taken the last chunk of output. */
let onTaken = (): void => {}

// A terminal or a service manager signals every process. The server decides when this one ends.
process.on('SIGINT', () => {}).on('SIGTERM', () => {})
process.on('disconnect', () => process.exit())
// If memory runs out, Linux then ends this process and not the server. Other systems have no such file.
writeFile('/proc/self/oom_score_adj', '1000').catch(() => {})

process.on('message', (message: ToWorker) => {
  if (message.type === 'join') joinDatabase(message.location)
  else if (message.type === 'taken') onTaken()
  else {
    const output = new Writable({
      write(chunk, _encoding, done) {
        onTaken = done
        send({ type: 'output', chunk })
      },
    })
    perform(message.order, message.attempt, { output, onProgress: (progress) => send({ type: 'progress', progress }) })
      .then((outcome) => send({ type: 'done', outcome, resident: process.memoryUsage.rss() }))
      .catch((error) => send({ type: 'failed', error: packError(error), resident: process.memoryUsage.rss() }))
  }
})
