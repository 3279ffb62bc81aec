// The thread in which the embedded database runs, so that a long statement holds up nothing else.
import { once } from 'node:events'
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { type PackedError, packError } from '../../packed-error'
import { serveFolder } from './folder-server'

/** It sends one once it has started, and one once it has stopped. */
export type ThreadReport = { url: string } | { error: PackedError }

const parent = parentPort as MessagePort
const report = (message: ThreadReport): void => parent.postMessage(message)

try {
  const { url, close } = await serveFolder(workerData.path, workerData.template)
  report({ url })
  await once(parent, 'message')
  await close()
  report({ url })
} catch (error) {
  report({ error: packError(error) })
}
