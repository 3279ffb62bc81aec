import type { Actor } from '../../domain/permissions'
import { freeBytes } from '../db/free-space'
import { db, installation } from '../db/installation'
import { requireAdmin } from '../scope'
import { type BackupFile, backupsIn, listBackups } from './kept-backups'

export interface Storage {
  lastDownload: string | null
  /** Null on PostgreSQL. */
  embedded: { folder: string; backups: BackupFile[]; freeBytes: number } | null
}

export async function readStorage(actor: Actor): Promise<Storage> {
  await requireAdmin(actor)
  const last = await db().auditEntry.findFirst({ where: { action: 'backup.download' }, orderBy: { id: 'desc' } })
  const folder = installation().embedded?.folder
  return {
    lastDownload: last?.at.toISOString() ?? null,
    embedded: folder
      ? { folder: backupsIn(folder), backups: await listBackups(folder), freeBytes: await freeBytes(folder) }
      : null,
  }
}
