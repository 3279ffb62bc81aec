import type { Actor } from '../../domain/permissions'
import { db } from '../db/installation'
import { requireAdmin } from '../scope'

export interface StuckMail {
  id: string
  recipient: string
  subject: string
  lastError: string | null
  /** Null once it is given up on. */
  dueAt: Date | null
}

/** The mail that has failed at least once, the latest first. */
export async function readOutbox(actor: Actor): Promise<StuckMail[]> {
  await requireAdmin(actor)
  return db().outgoingMail.findMany({
    where: { lastError: { not: null } },
    select: { id: true, recipient: true, subject: true, lastError: true, dueAt: true },
    orderBy: { queuedAt: 'desc' },
    take: 20,
  })
}
