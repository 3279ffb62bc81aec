import { dayOf } from '../../domain/dates/days'
import { db, installation } from '../db/installation'
import { forgetSubmissions } from '../once'
import { keepBackup, listBackups } from './kept-backups'

/**
 * What a PostgreSQL server does for itself, and the day's backup. Left alone, the embedded database would never
 * shorten its log or reuse the room of deleted rows.
 */
export async function upkeep(): Promise<void> {
  await forgetSubmissions()
  const { embedded } = installation()
  if (!embedded) return
  await db().$executeRaw`CHECKPOINT`

  const today = dayOf(new Date())
  const kept = await listBackups(embedded.folder)
  if (kept.some(({ occasion, madeAt }) => occasion === 'daily' && madeAt.startsWith(today))) return
  if ((await db().ruleset.count({ where: { isSample: false } })) === 0) return
  await embedded.requireRoom()
  await keepBackup(installation(), embedded.folder, 'daily')
  await db().$executeRaw`VACUUM ANALYZE`
}
