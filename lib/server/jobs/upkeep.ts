import { DAY_MS } from '../../domain/dates/days'
import { isDailyBackupDue } from '../backup/daily-backup'
import { db, installation } from '../db/installation'
import { forgetSubmissions } from '../once'
import { runJob } from './run-job'

/** How long a job that has ended is listed. */
const KEPT_MS = 30 * DAY_MS

/** Forgets old submissions and jobs. For the embedded database it also shortens the log, and makes the day's backup. */
export async function upkeep(): Promise<void> {
  await forgetSubmissions()
  const isOver = [
    { queuedAt: { lt: new Date(Date.now() - KEPT_MS) } },
    { kind: { in: ['pdf', 'overlaps'] }, state: 'done' as const },
    // A destination or a mailbox shows how these ended.
    { kind: { in: ['commit', 'fetched-mail'] } },
  ]
  await db().job.deleteMany({ where: { dueAt: null, OR: isOver } })
  const { embedded } = installation()
  if (!embedded) return
  await db().$executeRaw`CHECKPOINT`
  if (!(await isDailyBackupDue(embedded.folder))) return
  await embedded.requireRoom()
  await runJob('daily-backup', { kind: 'system' }, {})
}
