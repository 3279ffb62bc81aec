import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { logFailure } from './logging'

const NO_ROOM = /\b(?:ENOSPC|EDQUOT|53100)\b|No space left on device/
// The signs of a database server that is gone, going, stalled or not yet back.
const PRISMA_CODES = 'P100[128]|P1017'
const POSTGRES_CODES = '57P0[123]|53300'
const PHRASES = 'Connection terminated|not queryable|terminating connection|database system is'
const PGBOUNCER = 'server conn crashed|pgbouncer cannot connect|server login has been failing|query_wait_timeout'
const DEADLINES = 'database gave no answer|timeout exceeded when trying to connect'
const DRIVER_KINDS = 'ConnectionClosed|DatabaseNotReachable|SocketTimeout'
const NO_DATABASE = new RegExp(
  String.raw`\b(?:${PRISMA_CODES}|${POSTGRES_CODES})\b|${PHRASES}|${PGBOUNCER}|${DEADLINES}|${DRIVER_KINDS}`,
)
/** These say nothing of which server it is, so they count only in an error of Prisma's. */
const NO_NETWORK = /\b(?:ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)\b/

interface DriverCause {
  kind?: string
  originalCode?: string
}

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
  // Every failed raw query has one code, and the kind of failure is on the driver's error within it.
  const { meta, cause } = error as { meta?: { driverAdapterError?: { cause?: DriverCause } }; cause?: DriverCause }
  const driver = meta?.driverAdapterError?.cause ?? cause
  const text = `${code} ${driver?.kind} ${driver?.originalCode} ${error.message}`
  if (NO_ROOM.test(text)) return new Refusal('unavailable', DISK_FULL)
  const isPrismas = 'clientVersion' in error || error.name === 'DriverAdapterError'
  if (!NO_DATABASE.test(text) && !(isPrismas && NO_NETWORK.test(text))) return null
  return new Refusal('unavailable', msg('common.databaseCannotReached'))
}
