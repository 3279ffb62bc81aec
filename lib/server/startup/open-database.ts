import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import type { PGlite } from '@electric-sql/pglite'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { backupsIn, keepBackup, listBackups } from '../backup/kept-backups'
import type { Address } from '../db/client'
import { clusterIn, moveCluster, newCluster, startCluster } from '../db/embedded'
import { type EngineServer, serveEngine } from '../db/engine/server'
import { lockFolder } from '../db/folder-lock'
import type { Location } from '../db/installation'
import { joinDatabase, type OpenDatabase } from '../db/join'
import { appliedTo, migrate, migrationsIn, missingFrom, readMigrations } from '../db/migrate'
import { snapshotOf, withConnection } from '../db/postgres'
import { checkSession } from '../db/set-up'

/** Connects to PostgreSQL, migrates it, and makes it the process's database. `root` is the package's folder. */
export async function openPostgres(url: string, root: string): Promise<OpenDatabase> {
  return joinDatabase(await migrated({ url }, root))
}

/** Opens the embedded database in the data folder, or gives null while another process holds it. */
export async function openEmbedded(
  folder: string,
  root: string,
  onLocked: () => Promise<void>,
): Promise<OpenDatabase | null> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  const lock = await lockFolder(folder)
  if (!lock) return null
  let engine: EngineServer | undefined
  const close = async (): Promise<void> => (engine?.close() ?? Promise.resolve()).finally(lock.release)
  try {
    await onLocked()
    if (!existsSync(clusterIn(folder))) await startAfresh(folder, root)
    engine = await startCluster(folder, root)
    const address = { url: engine.url, isEmbedded: true }
    const applied = await withConnection(address, appliedTo)
    if (applied.length > 0 && missingFrom(applied, await readMigrations(migrationsIn(root))).length > 0)
      await keepBackup({ root, snapshot: snapshotOf(address) }, folder, 'before-upgrade')
    return joinDatabase({ ...(await migrated(address, root)), folder }, close)
  } catch (error) {
    await close()
    throw error
  }
}

/** Makes an empty database, unless the folder has backups, which its daily ones would in time replace. */
async function startAfresh(folder: string, root: string): Promise<void> {
  const [newest] = await listBackups(folder)
  if (newest) {
    const places = { folder, path: newest.path, backups: backupsIn(folder) }
    throw new Refusal('conflict', msg('startup.backupsButNo', places))
  }
  await moveCluster(await newCluster(folder, root), clusterIn(folder))
}

/** For a database that is not in a data folder, as the tests have. It runs in this thread. */
export async function openPglite(pglite: PGlite, root: string): Promise<OpenDatabase> {
  const { url, close } = await serveEngine(async () => pglite)
  return joinDatabase(await migrated({ url, isEmbedded: true }, root), () => close().then(() => pglite.close()))
}

function migrated(address: Address, root: string): Promise<Location> {
  return withConnection(address, async (connection) => {
    const schema = await checkSession(connection)
    await migrate(connection, migrationsIn(root))
    return { address, schema, root }
  })
}
