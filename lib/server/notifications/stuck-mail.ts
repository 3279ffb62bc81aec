import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import { type Message, say } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { Prisma } from '../db/generated/client'
import { db, fromJson } from '../db/installation'
import { requireAdmin, writeInstallation } from '../scope'
import type { StoredLetter } from './outbox'

const MAX_SHOWN = 20

export interface StuckMail {
  id: string
  recipient: string
  subject: string
  lastError: string
  /** Null once it is given up on. */
  dueAt: Date | null
}

/** The mail that has failed at least once, the latest first. */
export async function readOutbox(actor: Actor): Promise<StuckMail[]> {
  await requireAdmin(actor)
  const jobs = await db().job.findMany({
    where: { kind: 'mail', lastError: { not: Prisma.DbNull } },
    orderBy: { queuedAt: 'desc' },
    take: MAX_SHOWN,
  })
  return jobs.map(({ id, letter, lastError, dueAt }) => {
    const { recipient, subject } = fromJson<StoredLetter>(letter)
    return { id, recipient, subject, dueAt, lastError: say(fromJson<Message>(lastError)) }
  })
}

const dismissSchema = z.strictObject({ mail: z.array(reference).max(MAX_SHOWN) })

/** Takes these mails off that list. One that is still being tried stays in the queue, and is listed if it fails again. */
export async function dismissMail(actor: Actor, input: z.input<typeof dismissSchema>): Promise<void> {
  const { mail } = parseInput(dismissSchema, input)
  await writeInstallation(actor, async (tx) => {
    const where = { kind: 'mail', id: { in: mail } }
    await tx.job.deleteMany({ where: { ...where, dueAt: null } })
    await tx.job.updateMany({ where, data: { lastError: Prisma.DbNull } })
    await log({ tx, actor }, 'mail.dismiss', { count: mail.length })
  })
}
