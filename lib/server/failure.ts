import { msg, verbatim } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { logFailure } from './logging'

const NO_ROOM = /\b(?:ENOSPC|EDQUOT|53100)\b|No space left on device/
// The signs of a database server that is gone, going or not yet back.
const NETWORK_CODES = 'ECONN(?:REFUSED|RESET)|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN'
const PRISMA_CODES = 'P100[128]|P1017'
const POSTGRES_CODES = '57P0[123]|53300'
const PHRASES = 'Connection terminated|not queryable|terminating connection|database system is'
const DRIVER_KINDS = 'ConnectionClosed|DatabaseNotReachable|SocketTimeout'
const NO_DATABASE = new RegExp(
  String.raw`\b(?:${NETWORK_CODES}|${PRISMA_CODES}|${POSTGRES_CODES})\b|${PHRASES}|${DRIVER_KINDS}`,
)

export const DISK_FULL = msg('common.serversDiskFull')

/** The refusal for a failure that will pass, or that its sender caused. Anything else is logged, and gives null. */
export function explain(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error
  const outage = outageIn(error)
  logFailure(outage ? 'storage.unavailable' : 'failure', error)
  return outage
}

export function outageIn(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error.code === 'unavailable' ? error : null
  if (!(error instanceof Error)) return null
  const code = 'code' in error ? error.code : ''
  // Prisma passes the embedded database's refusal on as an error of its own, with the words in the last line.
  if (code === 'unavailable') return new Refusal(code, verbatim(error.message.split('\n').at(-1) ?? ''))
  // Every failed raw query has one code, and the kind of failure is on the driver's error within it.
  const { meta } = error as { meta?: { driverAdapterError?: { cause?: { kind?: string } } } }
  const text = `${code} ${meta?.driverAdapterError?.cause?.kind ?? ''} ${error.message}`
  if (NO_ROOM.test(text)) return new Refusal('unavailable', DISK_FULL)
  if (!NO_DATABASE.test(text)) return null
  return new Refusal('unavailable', msg('common.databaseCannotReached'))
}
