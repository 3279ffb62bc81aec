import { dayOf } from '../../domain/dates/days'
import { db, installation } from '../db/installation'
import { keepBackup, listBackups } from './kept-backups'

/** Whether the data folder lacks today's backup, and holds more than the sample. */
export async function isDailyBackupDue(folder: string): Promise<boolean> {
  const today = dayOf(new Date())
  const kept = await listBackups(folder)
  if (kept.some(({ occasion, madeAt }) => occasion === 'daily' && madeAt.startsWith(today))) return false
  return (await db().ruleset.count({ where: { isSample: false } })) > 0
}

/** Makes the embedded database's daily backup, and frees deleted rows, which a PostgreSQL server does by itself. */
export async function keepDailyBackup(): Promise<void> {
  const { folder } = installation()
  if (!folder) return
  await keepBackup(installation(), folder, 'daily')
  await db().$executeRaw`VACUUM ANALYZE`
}
