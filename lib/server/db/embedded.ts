import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { DISK_FULL } from '../failure'
import { unpackError } from '../packed-error'
import type { ThreadReport } from './engine/engine-thread'
import type { EngineServer } from './engine/server'
import { RESERVE_BYTES, requireRoom } from './free-space'
import { syncFolder } from './sync-folder'

/** The thread only passes bytes along, so it needs little room for new objects. */
const YOUNG_GENERATION_MB = 2

export function clusterIn(folder: string): string {
  return join(folder, 'database')
}

/**
 * Makes a database under another name, so that an interruption leaves no half-made one. Gives that name. `root` is
 * the package's folder.
 */
export async function newCluster(folder: string, root: string): Promise<string> {
  const scratch = `${clusterIn(folder)}.new`
  await rm(scratch, { recursive: true, force: true })
  await requireRoom(folder, 2 * RESERVE_BYTES)
  // The build has made an empty one, since doing so takes seconds and 700 MB.
  await (await startEngine(scratch, root, join(root, 'dist', 'empty-database.tar.gz'))).close()
  for (const name of await readdir(scratch, { recursive: true })) syncFolder(join(scratch, name))
  return scratch
}

export async function moveCluster(from: string, to: string): Promise<void> {
  await rename(from, to)
  syncFolder(dirname(to))
}

/** Starts the database in a data folder that this process has locked. */
export async function startCluster(folder: string, root: string): Promise<EngineServer> {
  const path = clusterIn(folder)
  try {
    // Without that file, PGlite would make a new database over what is left of this one.
    if (!existsSync(join(path, 'PG_VERSION'))) throw new Refusal('unavailable', msg('storage.filePgVersion'))
    return await startEngine(path, root)
  } catch (error) {
    if (!(error instanceof Refusal) || error.detail.code === DISK_FULL.code) throw error
    const backups = join(folder, 'backups')
    throw new Refusal('unavailable', msg('startup.cannotOpenDatabase', { path, message: error.detail, backups }))
  }
}

/** Runs the database at this path in a thread. Unlike a process, that cannot outlive the folder's lock. */
export async function startEngine(path: string, root: string, template?: string): Promise<EngineServer> {
  const thread = new Worker(join(root, 'dist', 'engine-thread.js'), {
    workerData: { path, template },
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  })
  const nextReport = async (): Promise<string> => {
    const [report] = (await once(thread, 'message')) as [ThreadReport]
    if ('url' in report) return report.url
    await thread.terminate()
    throw unpackError(report.error)
  }
  return {
    url: await nextReport(),
    async close() {
      thread.postMessage('stop')
      await nextReport()
      await thread.terminate()
    },
  }
}

/** Refuses if the database's files are gone. Deleted files can still be written to, and those writes would be lost. */
export function requireFiles(folder: string): void {
  if (!existsSync(join(clusterIn(folder), 'PG_VERSION')))
    throw new Refusal('unavailable', msg('storage.databasesFilesGone'))
}
