import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { type Message, msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { atomically, type Connection, select } from '../db/connection'
import { clusterIn, moveCluster, newCluster, startCluster, startEngine } from '../db/embedded'
import { lockFolder } from '../db/folder-lock'
import { appliedTo, MIGRATION_LOCK, type Migration, migrationsIn, missingFrom, readMigrations } from '../db/migrate'
import { SERVER_NAME, withConnection } from '../db/postgres'
import { checkSession } from '../db/set-up'
import { dropTables, readTables } from '../db/tables'
import { keepBackup, stampOf } from './kept-backups'
import { checkBackup, loadBackup } from './load-backup'

export interface Restore {
  file: string
  /** Whether data that is there may give way. */
  replace: boolean
  root: string
  dataFolder: string
  /** PostgreSQL; without it, the embedded database. */
  databaseUrl: string | null
}

export interface Restored {
  madeAt: string
  /** Where the data that gave way is kept. */
  replaced: string | null
}

/** Rebuilds the installation from a backup, whole or not at all. It has no actor: it is for whoever holds the database. */
export async function restore(request: Restore): Promise<Restored> {
  const known = await readMigrations(migrationsIn(request.root))
  try {
    const { madeAt } = await checkBackup(request.file, known)
    const { databaseUrl } = request
    const replaced = databaseUrl
      ? await withConnection({ url: databaseUrl }, (connection) => intoPostgres(connection, request, known))
      : await intoFolder(request, known)
    return { madeAt, replaced }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    throw new Refusal(error.code, msg('backup.cannotRestoreNothing', { file: request.file, message: error.detail }))
  }
}

async function intoFolder({ file, replace, root, dataFolder }: Restore, known: Migration[]): Promise<string | null> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 })
  const lock = await lockFolder(dataFolder)
  if (!lock) throw new Refusal('conflict', msg('backup.lawspeakerRunningStop', { dataFolder }))
  const path = clusterIn(dataFolder)
  let scratch: string | undefined
  try {
    const isTaken = existsSync(path) && (replace || (await folderHoldsData(dataFolder, root)))
    if (isTaken && !replace) throw taken(dataFolder)
    scratch = await newCluster(dataFolder, root)
    const { url, close } = await startEngine(scratch, root)
    const load = (connection: Connection): Promise<void> =>
      atomically(connection, () => loadBackup(connection, file, known))
    await withConnection({ url, isEmbedded: true }, load).finally(close)

    // It is moved, not backed up, since it may be too damaged to read.
    const aside = `${path}.replaced-${stampOf(new Date())}`
    if (existsSync(path)) await moveCluster(path, aside)
    await moveCluster(scratch, path)
    if (!isTaken) await rm(aside, { recursive: true, force: true })
    return isTaken ? aside : null
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true })
    await lock.release()
  }
}

async function folderHoldsData(folder: string, root: string): Promise<boolean> {
  const engine = await startCluster(folder, root).catch(() => null)
  return engine ? withConnection({ url: engine.url, isEmbedded: true }, holdsData).finally(engine.close) : true
}

function intoPostgres(
  connection: Connection,
  { file, replace, root, dataFolder }: Restore,
  known: Migration[],
): Promise<string | null> {
  return atomically(connection, async () => {
    await checkSession(connection)
    await connection.exec(MIGRATION_LOCK)
    const running = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1'
    if ((await select(connection, running, [SERVER_NAME])).length > 0)
      throw new Refusal('conflict', msg('backup.lawspeakerRunning'))

    const applied = await appliedTo(connection)
    missingFrom(applied, known)
    const tables = applied.length > 0 ? await readTables(connection) : []
    if (tables.length > 0) await connection.exec(`LOCK TABLE ${tables.map(({ name }) => `"${name}"`)}`)
    const isTaken = await holdsData(connection)
    if (isTaken && !replace) throw taken(msg('startup.theDatabase'))
    const kept = isTaken
      ? await keepBackup({ root, snapshot: (work) => work(connection) }, dataFolder, 'before-restore')
      : null

    if (tables.length > 0) await dropTables(connection, tables)
    await loadBackup(connection, file, known)
    return kept
  })
}

async function holdsData(connection: Connection): Promise<boolean> {
  if ((await appliedTo(connection)).length === 0) return false
  return (await select(connection, 'SELECT FROM "Ruleset" UNION ALL SELECT FROM "Person" LIMIT 1')).length > 0
}

function taken(place: Message | string): Refusal {
  return new Refusal('conflict', msg('startup.holdsDataAlready', { place }))
}
