import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { Refusal } from '../../domain/refusal'
import { setInstallation } from '../installation'
import { lockFolder } from './folder-lock'
import { PrismaClient } from './generated/client'
import { migrate } from './migrate'

export interface OpenDatabase {
  close(): Promise<void>
}

/** Connects to PostgreSQL, migrates it, and makes it the process's database. `root` is the package's folder. */
export async function openPostgres(url: string, root: string): Promise<OpenDatabase> {
  const connection = await connect(url)
  try {
    await migrate(
      { exec: (sql) => connection.query(sql), query: (sql, values) => connection.query(sql, values) },
      migrationsIn(root),
    )
  } finally {
    await connection.end()
  }
  // The adapter sends times without a zone.
  const adapter = new PrismaPg({ connectionString: url, options: '-c TimeZone=UTC' })
  return install(new PrismaClient({ adapter }), root, async () => {})
}

async function connect(url: string): Promise<pg.Client> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Refusal('invalid', 'DATABASE_URL must look like postgresql://user:password@host:5432/database.')
  }
  try {
    const connection = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 })
    await connection.connect()
    return connection
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    throw new Refusal('invalid', `Cannot connect to the PostgreSQL server in DATABASE_URL: ${message || code}.`)
  }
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
  try {
    await onLocked()
    const path = join(folder, 'database')
    if (!existsSync(path)) await createCluster(path)
    const database = await openPglite(await PGlite.create(path), root)
    return { close: () => database.close().finally(lock.release) }
  } catch (error) {
    await lock.release()
    throw error
  }
}

/** Under another name at first, so that an interrupted first start leaves no half-made database. */
async function createCluster(path: string): Promise<void> {
  const scratch = `${path}.new`
  await rm(scratch, { recursive: true, force: true })
  await (await PGlite.create(scratch)).close()
  await rename(scratch, path)
}

export async function openPglite(pglite: PGlite, root: string): Promise<OpenDatabase> {
  await pglite.exec("SET TimeZone = 'UTC'")
  await migrate(pglite, migrationsIn(root))
  return install(new PrismaClient({ adapter: new PrismaPGlite(pglite) }), root, () => pglite.close())
}

function install(client: PrismaClient, root: string, closeEngine: () => Promise<void>): OpenDatabase {
  setInstallation({ client, root })
  return {
    async close() {
      setInstallation(undefined)
      await client.$disconnect()
      await closeEngine()
    },
  }
}

function migrationsIn(root: string): string {
  return join(root, 'prisma', 'migrations')
}
