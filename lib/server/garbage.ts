import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** Collecting the young objects takes about a millisecond, which is little beside moving this many bytes. */
const BYTES_BETWEEN_COLLECTIONS = 2 * 1024 * 1024

let collect: NodeJS.GCFunction | undefined
let bytesSince = 0

/**
 * Says that this thread has just moved so many bytes, and no longer needs its copies of them. V8 hardly counts a
 * buffer's size when it decides to collect, so the copies of one large file would otherwise all be resident at once.
 */
export function discarded(bytes: number): void {
  bytesSince += bytes
  if (bytesSince < BYTES_BETWEEN_COLLECTIONS) return
  bytesSince = 0
  collector()({ type: 'minor' })
}

/** Frees what reading a large upload has left behind. It holds the thread for some tens of milliseconds. */
export function collectAll(): void {
  collector()()
}

function collector(): NodeJS.GCFunction {
  if (!collect) setFlagsFromString('--expose-gc')
  collect ??= runInNewContext('gc') as NodeJS.GCFunction
  return collect
}
