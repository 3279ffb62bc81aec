import { Worker } from 'node:worker_threads'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { builtPath } from './assets'

/** A piece of work that takes seconds, and so runs beside the thread that answers readers. */
export type Job =
  { make: 'pdf'; book: string } | { make: 'site'; copy: string; dataset: string; madeAt: string; assets: string }

/** Files are made one at a time, and anyone may ask for one. Further requests are refused. */
const MAX_WAITING = 6
const queue = { last: Promise.resolve() as Promise<unknown>, length: 0 }

/** Runs a job and gives the file. Jobs run one at a time, each in a new thread, so that its memory is freed. */
export function typeset(job: Job): Promise<Uint8Array<ArrayBuffer>> {
  if (queue.length >= MAX_WAITING) throw new Refusal('throttled', msg('reader.severalFilesBeing'))
  queue.length++
  const made = queue.last.then(() => run(job)).finally(() => queue.length--)
  queue.last = made.catch(() => null)
  return made
}

function run(job: Job): Promise<Uint8Array<ArrayBuffer>> {
  const worker = new Worker(builtPath('typesetter.js'), { workerData: job })
  return new Promise((resolve, reject) => {
    worker.once('message', (bytes) => void worker.terminate().then(() => resolve(bytes)))
    worker.once('error', reject)
  })
}
