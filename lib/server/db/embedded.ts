import { existsSync } from 'node:fs'
import { readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { DISK_FULL } from '../failure'
import { logEvent } from '../logging'
import { Engine } from './engine'
import { RESERVE_BYTES, requireRoom } from './free-space'
import type { Embedded } from './pglite-adapter'
import { syncFolder } from './sync-folder'

/** The pause before a stopped database is opened again, so that a full disk causes no busy loop. */
const RETRY_MS = 2000

export function clusterIn(folder: string): string {
  return join(folder, 'database')
}

/** Makes a database under another name, so that an interruption leaves no half-made one. Gives that name. */
export async function newCluster(folder: string): Promise<string> {
  const scratch = `${clusterIn(folder)}.new`
  await rm(scratch, { recursive: true, force: true })
  await requireRoom(folder, 2 * RESERVE_BYTES)
  await (await PGlite.create(scratch)).close()
  for (const name of await readdir(scratch, { recursive: true })) syncFolder(join(scratch, name))
  return scratch
}

export async function moveCluster(from: string, to: string): Promise<void> {
  await rename(from, to)
  syncFolder(dirname(to))
}

/** The database in a data folder that this process has locked. If PostgreSQL gives up, the next use starts it again. */
export async function startCluster(folder: string): Promise<Embedded & { close(): Promise<void> }> {
  const path = clusterIn(folder)
  let engine = await openCluster(path)
  let restart: Promise<void> | undefined

  const reopen = async (): Promise<void> => {
    await engine.abandon()
    try {
      engine = await Engine.open(path)
      logEvent('warn', 'database.restarted')
      restart = undefined
    } catch (error) {
      setTimeout(() => {
        restart = undefined
      }, RETRY_MS).unref()
      throw error
    }
  }
  const running = async (): Promise<Engine> => {
    if (engine.hasFailed) restart ??= reopen()
    await restart
    return engine
  }
  return {
    query: async (...given) => (await running()).query(...given),
    exec: async (...given) => (await running()).exec(...given),
    transaction: async (work) => (await running()).transaction(work),
    refreshArrayTypes: async () => (await running()).refreshArrayTypes(),
    async close() {
      await restart?.catch(() => {})
      await (engine.hasFailed ? engine.abandon() : engine.close())
    },
  }
}

async function openCluster(path: string): Promise<Engine> {
  try {
    // Without that file, PGlite would make a new database over what is left of this one.
    if (!existsSync(join(path, 'PG_VERSION'))) throw new Refusal('unavailable', msg('storage.filePgVersion'))
    return await Engine.open(path)
  } catch (error) {
    if (!(error instanceof Refusal) || error.detail.code === DISK_FULL.code) throw error
    const backups = join(dirname(path), 'backups')
    throw new Refusal('unavailable', msg('startup.cannotOpenDatabase', { path, message: error.detail, backups }))
  }
}

/** Refuses if the database's files are gone. Deleted files can still be written to, and those writes would be lost. */
export function requireFiles(folder: string): void {
  if (!existsSync(join(clusterIn(folder), 'PG_VERSION')))
    throw new Refusal('unavailable', msg('storage.databasesFilesGone'))
}
