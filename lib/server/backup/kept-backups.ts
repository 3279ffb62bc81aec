import { createWriteStream, existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { finished } from 'node:stream/promises'
import { type KeptBackup, OCCASIONS, type Occasion, surplusBackups } from '../../domain/backups'
import { syncFolder } from '../db/sync-folder'
import { logEvent } from '../logging'
import { type Source, writeBackup } from './write-backup'

export interface BackupFile extends KeptBackup {
  path: string
  size: number
}

/** Matches "2026-03-31T120000Z-daily.tar.gz". */
const NAME = new RegExp(String.raw`^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(${OCCASIONS.join('|')})\.tar\.gz$`)

export function backupsIn(folder: string): string {
  return join(folder, 'backups')
}

/** The time, fit for a file's name. */
export function stampOf(time: Date): string {
  return time.toISOString().replace(/:|\.\d+/g, '')
}

/** Lists the automatic backups in a data folder, newest first. */
export async function listBackups(folder: string): Promise<BackupFile[]> {
  const names = existsSync(backupsIn(folder)) ? await readdir(backupsIn(folder)) : []
  const found = names.flatMap((name) => {
    const [, hour, minute, second, occasion] = NAME.exec(name) ?? []
    const path = join(backupsIn(folder), name)
    return occasion ? { path, occasion: occasion as Occasion, madeAt: `${hour}:${minute}:${second}.000Z` } : []
  })
  found.sort((a, b) => b.madeAt.localeCompare(a.madeAt))
  return Promise.all(found.map(async (backup) => ({ ...backup, size: (await stat(backup.path)).size })))
}

/** Writes a backup into the data folder and gives its path. Surplus backups are deleted only once it is whole. */
export async function keepBackup(source: Source, folder: string, occasion: Occasion): Promise<string> {
  await mkdir(backupsIn(folder), { recursive: true, mode: 0o700 })
  const scratch = join(backupsIn(folder), 'unfinished')
  const path = join(backupsIn(folder), `${stampOf(new Date())}-${occasion}.tar.gz`)
  try {
    const file = createWriteStream(scratch, { mode: 0o600, flush: true })
    const written = finished(file)
    await Promise.all([written, writeBackup(source, file).finally(() => file.end())])
    await rename(scratch, path)
    syncFolder(backupsIn(folder))
  } finally {
    await rm(scratch, { force: true })
  }
  for (const old of surplusBackups(await listBackups(folder))) if (old.path !== path) await rm(old.path)
  logEvent('info', 'backup.kept', { occasion, path })
  return path
}
