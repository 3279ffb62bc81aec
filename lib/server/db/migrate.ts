import { createHash, randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Refusal } from '../../domain/refusal'

/** One connection. `exec` runs a script of several statements. */
export interface Connection {
  exec(sql: string): Promise<unknown>
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>
}

const LOCK = 'SELECT pg_advisory_xact_lock(7205759403)'

// The table that `prisma migrate` keeps, so that it accepts this history.
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`

/** Applies the migrations that are missing, each in a transaction of its own and under a lock. */
export async function migrate(connection: Connection, folder: string): Promise<void> {
  const names = (await readdir(folder)).filter((name) => /^\d/.test(name)).sort()
  for (const name of names) {
    const sql = await readFile(join(folder, name, 'migration.sql'), 'utf8')
    await connection.exec(`BEGIN; ${LOCK}; ${HISTORY}`)
    try {
      await applyOnce(connection, names, name, sql)
      await connection.exec('COMMIT')
    } catch (error) {
      await connection.exec('ROLLBACK')
      throw error
    }
  }
}

async function applyOnce(connection: Connection, known: string[], name: string, sql: string): Promise<void> {
  const { rows } = await connection.query('SELECT migration_name AS name, checksum FROM _prisma_migrations')
  const applied = rows as { name: string; checksum: string }[]
  const newer = applied.find((row) => !known.includes(row.name))
  if (newer) {
    throw new Refusal(
      'conflict',
      `The database was written by a newer Lawspeaker (migration ${newer.name}). Upgrade this one.`,
    )
  }

  // Git may check the file out with either line ending.
  const checksum = createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex')
  const recorded = applied.find((row) => row.name === name)
  if (recorded?.checksum === checksum) return
  if (recorded) throw new Refusal('conflict', `The migration ${name} was edited after the database applied it.`)

  await connection.exec(sql)
  await connection.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), checksum, name],
  )
}
