/** One connection, below Prisma. `exec` runs a script of several statements. */
export interface Connection {
  exec(sql: string): Promise<unknown>
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>
}

/** Gives the work a connection that sees the whole database as it stood at one moment. */
export type Snapshot = <Result>(work: (connection: Connection) => Promise<Result>) => Promise<Result>

export async function select<Row>(
  connection: Pick<Connection, 'query'>,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  return (await connection.query(sql, values)).rows as Row[]
}

/** Runs `work` in a transaction. Nobody else may use the connection meanwhile. */
export async function atomically<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.exec('BEGIN')
  try {
    const result = await work()
    await connection.exec('COMMIT')
    return result
  } catch (error) {
    // A lost connection cannot roll back, and its own error says more.
    await connection.exec('ROLLBACK').catch(() => {})
    throw error
  }
}
