import pg from 'pg'

/** How long connecting may take, and how long a statement outside a transaction may leave the server silent. */
const DEADLINE_MS = 10_000

/** Long enough for a large import, and for the writes that wait for its lock. */
export const TRANSACTION_MS = 15 * 60_000

/** Where a database is. The embedded one gets no deadlines, since each statement waits there for others' transactions. */
export interface Address {
  url: string
  isEmbedded?: boolean
}

type Callback = (error: Error | null, result?: pg.QueryResult) => void

/** pg's client, with times that do not depend on the session's zone, and a deadline on each statement. */
export class Client extends pg.Client {
  private readonly hasDeadlines: boolean

  constructor(settings: pg.ClientConfig = {}) {
    super(settings)
    this.hasDeadlines = Boolean(settings.connectionTimeoutMillis)
    // A lost connection fails its next query. With no listener it would end the process too.
    this.on('error', () => {})
  }

  /** Takes the two forms that Prisma's adapter and pg's pool use, out of the many that pg's types list. */
  override query(query: unknown, values?: unknown, callback?: unknown): never {
    const answer = this.withinDeadline(() => super.query(readingZones(query as pg.QueryConfig), values as unknown[]))
    if (!callback) return answer as never
    return answer.then((result) => (callback as Callback)(null, result), callback as Callback) as never
  }

  /** pg's own `query_timeout` would leave the connection open, and the pool would lend it out in mid-transaction. */
  private async withinDeadline<Result>(send: () => Promise<Result>): Promise<Result> {
    if (!this.hasDeadlines) return send()
    const { stream } = this.connection
    const deadline = this.getTransactionStatus() === 'T' ? TRANSACTION_MS : DEADLINE_MS
    let isAnswered = false
    const giveUp = (): void => {
      if (!isAnswered) stream.destroy(new Error(`The database gave no answer in ${deadline / 1000} seconds`))
    }
    // If it is this process that was busy, the answer is read before the immediate runs.
    const timer = setTimeout(() => setImmediate(giveUp), deadline)
    const extend = (): void => void timer.refresh()
    stream.on('data', extend)
    try {
      return await send()
    } finally {
      isAnswered = true
      clearTimeout(timer)
      stream.off('data', extend)
    }
  }
}

export function settingsFor({ url, isEmbedded }: Address): pg.ClientConfig {
  return { connectionString: url, keepAlive: true, connectionTimeoutMillis: isEmbedded ? 0 : DEADLINE_MS }
}

/** Prisma's adapter would drop the offset of each time that it reads, and call the rest UTC. */
function readingZones(query: pg.QueryConfig): pg.QueryConfig {
  const { types } = query
  if (!types) return query
  const { TIMESTAMPTZ } = pg.types.builtins
  const getTypeParser = (oid: number, format?: 'text'): unknown =>
    oid === TIMESTAMPTZ
      ? (text: string) => pg.types.getTypeParser(TIMESTAMPTZ)(text).toISOString()
      : types.getTypeParser(oid, format)
  return { ...query, types: { getTypeParser } as pg.CustomTypesConfig }
}
