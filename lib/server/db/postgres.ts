import pg from 'pg'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { outageIn } from '../failure'
import { type Address, Client, settingsFor } from './client'
import { atomically, type Connection, type Snapshot } from './connection'
import { cannotConnect, explainDenial } from './set-up'

/** The name under which a server watches the database, by which `restore` sees that one is running. */
export const SERVER_NAME = 'lawspeaker serve'

/** The pause before listening again, so that an outage causes no busy loop. */
const RETRY_MS = 1000

/** Gives the work a connection of its own. */
export async function withConnection<Result>(
  address: Address,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const client: pg.Client = await connect(address)
  const query = (sql: string, values?: unknown[]): Promise<pg.QueryResult> =>
    client.query(sql, values).catch((error: unknown) => {
      throw error instanceof pg.DatabaseError ? error : (outageIn(error) ?? cannotConnect(error))
    })
  const connection: Connection = { exec: query, query }
  try {
    return await work(connection)
  } catch (error) {
    throw (await explainDenial(error, connection)) ?? error
  } finally {
    await client.end()
  }
}

export function snapshotOf(address: Address): Snapshot {
  return (work) =>
    withConnection(address, (connection) =>
      atomically(connection, async () => {
        await connection.exec("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL TimeZone = 'UTC'")
        return work(connection)
      }),
    )
}

/** Calls `onChange` when any process changes a ruleset's head, and after each gap in listening. Gives a function that stops it. */
export async function listen(address: Address, onChange: () => void): Promise<() => Promise<void>> {
  let client: Client | undefined
  let timer: NodeJS.Timeout | undefined
  let isStopped = false
  const retry = (): void => {
    clearTimeout(timer)
    if (!isStopped) timer = setTimeout(() => start().catch(retry), RETRY_MS)
  }
  const start = async (): Promise<void> => {
    await client?.removeListener('end', retry).end()
    client = await connect(address, SERVER_NAME)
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

async function connect(address: Address, name?: string): Promise<Client> {
  if (!/^postgres(ql)?:\/\//.test(address.url)) throw new Refusal('invalid', msg('storage.databaseUrlMust'))
  let client: Client | undefined
  try {
    client = new Client({ ...settingsFor(address), application_name: name })
    await client.connect()
    return client
  } catch (error) {
    throw cannotConnect(error, client)
  }
}
