import { dayOf } from '../../domain/dates/days'
import { db, installation } from '../db/installation'
import { forgetSubmissions } from '../once'
import { keepBackup, listBackups } from './kept-backups'

/**
 * Forgets old submissions. For the embedded database it also makes the day's backup, shortens the log and frees deleted
 * rows, which a PostgreSQL server does by itself.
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
