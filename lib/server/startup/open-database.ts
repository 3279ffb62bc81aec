import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import type { PGlite } from '@electric-sql/pglite'
import { PrismaPg } from '@prisma/adapter-pg'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { backupsIn, keepBackup, listBackups } from '../backup/kept-backups'
import { atomically, type Snapshot } from '../db/connection'
import { clusterIn, moveCluster, newCluster, requireFiles, startCluster } from '../db/embedded'
import { lockFolder } from '../db/folder-lock'
import { requireRoom } from '../db/free-space'
import { PrismaClient } from '../db/generated/client'
import { type Installation, setInstallation } from '../db/installation'
import { appliedTo, migrate, migrationsIn, missingFrom, readMigrations } from '../db/migrate'
import { type Embedded, pgliteAdapter } from '../db/pglite-adapter'
import { listen, settingsFor, withConnection } from '../db/postgres'

export interface OpenDatabase {
  close(): Promise<void>
}

/** Connects to PostgreSQL, migrates it, and makes it the process's database. `root` is the package's folder. */
export async function openPostgres(url: string, root: string): Promise<OpenDatabase> {
  await withConnection(url, (connection) => migrate(connection, migrationsIn(root)))
  const snapshot: Snapshot = (work) =>
    withConnection(url, (connection) =>
      atomically(connection, async () => {
        await connection.exec('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY')
        return work(connection)
      }),
    )
  const client = new PrismaClient({ adapter: new PrismaPg(settingsFor(url)) })
  return install({ client, root, snapshot, listen: (onChange) => listen(url, onChange) }, async () => {})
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
  let cluster: Awaited<ReturnType<typeof startCluster>> | undefined
  const close = async (): Promise<void> => (cluster?.close() ?? Promise.resolve()).finally(lock.release)
  try {
    await onLocked()
    if (!existsSync(clusterIn(folder))) await startAfresh(folder)
    cluster = await startCluster(folder)
    const applied = await appliedTo(cluster)
    if (applied.length > 0 && missingFrom(applied, await readMigrations(migrationsIn(root))).length > 0)
      await keepBackup({ root, snapshot: cluster.transaction }, folder, 'before-upgrade')
    const embedded = { folder, requireFiles: () => requireFiles(folder), requireRoom: () => requireRoom(folder) }
    return install({ ...(await migrated(cluster, root)), embedded }, close)
  } catch (error) {
    await close()
    throw error
  }
}

/** Makes an empty database, unless the folder has backups, which its daily ones would in time replace. */
async function startAfresh(folder: string): Promise<void> {
  const [newest] = await listBackups(folder)
  if (newest) {
    const places = { folder, path: newest.path, backups: backupsIn(folder) }
    throw new Refusal('conflict', msg('startup.backupsButNo', places))
  }
  await moveCluster(await newCluster(folder), clusterIn(folder))
}

/** For a database that is not in a data folder. */
export async function openPglite(pglite: PGlite, root: string): Promise<OpenDatabase> {
  await pglite.exec("SET TimeZone = 'UTC'")
  return install(await migrated(pglite, root), () => pglite.close())
}

async function migrated(database: Embedded, root: string): Promise<Installation> {
  await migrate(database, migrationsIn(root))
  // PGlite reads the types as it opens, and could not send a list of an enum that a migration has just made.
  await database.refreshArrayTypes()
  const client = new PrismaClient({ adapter: pgliteAdapter(database) })
  return { client, root, snapshot: (work) => database.transaction(work) }
}

function install(installation: Installation, closeEngine: () => Promise<void>): OpenDatabase {
  setInstallation(installation)
  return {
    async close() {
      setInstallation(undefined)
      await installation.client.$disconnect()
      await closeEngine()
    },
  }
}
