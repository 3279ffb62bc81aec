import pg from 'pg'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { Connection } from './connection'

/** The name under which a server watches the database, by which `restore` sees that one is running. */
export const SERVER_NAME = 'lawspeaker serve'

/** The pause before listening again, so that an outage causes no busy loop. */
const RETRY_MS = 1000

/** Prisma's adapter sends times without a zone. */
export function settingsFor(url: string): pg.ClientConfig {
  return { connectionString: url, options: '-c TimeZone=UTC', keepAlive: true }
}

export async function withConnection<Result>(
  url: string,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const client = await connect(url)
  try {
    return await work({ exec: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) })
  } finally {
    await client.end()
  }
}

/** Calls `onChange` when any process changes a ruleset's head, and after each gap in listening. Gives a function that stops it. */
export async function listen(url: string, onChange: () => void): Promise<() => Promise<void>> {
  let client: pg.Client | undefined
  let timer: NodeJS.Timeout | undefined
  let isStopped = false
  const retry = (): void => {
    clearTimeout(timer)
    if (!isStopped) timer = setTimeout(() => start().catch(retry), RETRY_MS)
  }
  const start = async (): Promise<void> => {
    await client?.removeListener('end', retry).end()
    client = await connect(url, SERVER_NAME)
    if (isStopped) return client.end()
    await client.on('notification', onChange).on('end', retry).query('LISTEN lawspeaker')
    onChange()
  }
  await start()
  return async () => {
    isStopped = true
    clearTimeout(timer)
    await client?.end()
  }
}

async function connect(url: string, name?: string): Promise<pg.Client> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Refusal('invalid', msg('storage.databaseUrlMust'))
  }
  try {
    const client = new pg.Client({ ...settingsFor(url), application_name: name, connectionTimeoutMillis: 10_000 })
    // A lost connection fails its next query. With no listener it would end the process too.
    await client.on('error', () => {}).connect()
    return client
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    throw new Refusal('unavailable', msg('storage.cannotConnectPostgresql', { message: message || code }))
  }
}
