import { PrismaPg } from '@prisma/adapter-pg'
import type { SqlQuery, SqlQueryable } from '@prisma/driver-adapter-utils'
import { type Address, Client, settingsFor } from './client'
import { PrismaClient } from './generated/client'

const POOL_SIZE = 10

/** Writes can wait long for a lock. They never get the whole pool, so signing in and reading go on meanwhile. */
export const MAX_TRANSACTIONS = POOL_SIZE - 4

/** `schema` is the one that holds the tables. Prisma would otherwise name "public" in its queries. */
export function connectPrisma(address: Address, schema: string): PrismaClient {
  const factory = new PrismaPg({ ...settingsFor(address), max: POOL_SIZE, Client }, { schema })
  const connect = factory.connect.bind(factory)
  factory.connect = async () => {
    const adapter = sendingZones(await connect())
    const startTransaction = adapter.startTransaction.bind(adapter)
    adapter.startTransaction = async (isolation) => sendingZones(await startTransaction(isolation))
    return adapter
  }
  return new PrismaClient({ adapter: factory })
}

/** The adapter would send each time without a zone, and PostgreSQL would take it to be in the session's. */
function sendingZones<Target extends SqlQueryable>(target: Target): Target {
  const queryRaw = target.queryRaw.bind(target)
  const executeRaw = target.executeRaw.bind(target)
  target.queryRaw = (query) => queryRaw(withTimesAsText(query))
  target.executeRaw = (query) => executeRaw(withTimesAsText(query))
  return target
}

function withTimesAsText({ sql, args, argTypes }: SqlQuery): SqlQuery {
  const asText = (value: unknown, isTime: boolean): unknown => {
    if (Array.isArray(value)) return value.map((item) => asText(item, isTime))
    return value instanceof Date || (isTime && typeof value === 'string') ? new Date(value).toISOString() : value
  }
  return {
    sql,
    args: args.map((value, index) => asText(value, argTypes[index]?.scalarType === 'datetime')),
    argTypes: argTypes.map((type) => (type.scalarType === 'datetime' ? { ...type, scalarType: 'string' } : type)),
  }
}
