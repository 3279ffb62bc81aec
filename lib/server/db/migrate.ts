import { randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { sha256 } from '../digest'
import { atomically, type Connection, select } from './connection'
import { repairTimes } from './repair-times'

export interface Migration {
  name: string
  checksum: string
  sql: string
}

export type Applied = Omit<Migration, 'sql'>

export const MIGRATION_LOCK = 'SELECT pg_advisory_xact_lock(7205759403)'

// The table that `prisma migrate` keeps, so that it accepts this history.
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`

/** The migrations that have a part which SQL cannot do. It runs after their SQL. */
const PROGRAM_STEPS = new Map([['0010_times_in_any_zone', repairTimes]])

/** `root` is the package's folder. */
export function migrationsIn(root: string): string {
  return join(root, 'prisma', 'migrations')
}

export async function readMigrations(folder: string): Promise<Migration[]> {
  const names = (await readdir(folder)).filter((name) => /^\d/.test(name)).sort()
  return Promise.all(
    names.map(async (name) => {
      // Git may check the file out with either line ending.
      const sql = (await readFile(join(folder, name, 'migration.sql'), 'utf8')).replaceAll('\r\n', '\n')
      return { name, checksum: sha256(sql), sql }
    }),
  )
}

/** Applies the migrations that are missing, each in a transaction of its own and under a lock. */
export async function migrate(connection: Connection, folder: string): Promise<void> {
  const known = await readMigrations(folder)
  for (const _ of missingFrom(await appliedTo(connection), known)) {
    await atomically(connection, async () => {
      await connection.exec(MIGRATION_LOCK)
      // Another process may have been quicker.
      await apply(connection, missingFrom(await appliedTo(connection), known).slice(0, 1))
    })
  }
}

export async function appliedTo(connection: Connection): Promise<Applied[]> {
  const [history] = await select(
    connection,
    `SELECT FROM pg_tables WHERE tablename = '_prisma_migrations' AND schemaname = current_schema()`,
  )
  return history ? select(connection, 'SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1') : []
}

/** Gives the known migrations that are not applied yet. It refuses data that a newer program wrote. */
export function missingFrom(
  applied: Applied[],
  known: Migration[],
  holder: 'database' | 'backup' = 'database',
): Migration[] {
  for (const { name, checksum } of applied) {
    const shipped = known.find((migration) => migration.name === name)
    if (!shipped) throw new Refusal('conflict', msg('storage.writtenNewerLawspeaker', { holder, name }))
    if (shipped.checksum !== checksum) throw new Refusal('conflict', msg('storage.migrationEditedAfter', { name }))
  }
  return known.filter(({ name }) => !applied.some((row) => row.name === name))
}

/** Runs and records these migrations, within the caller's transaction. */
export async function apply(connection: Connection, migrations: Migration[]): Promise<void> {
  await connection.exec(HISTORY)
  for (const { name, checksum, sql } of migrations) {
    await connection.exec(sql)
    await PROGRAM_STEPS.get(name)?.(connection)
    await connection.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    )
  }
}
