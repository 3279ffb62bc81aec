import { may } from '@/lib/domain/permissions'
import { Prisma } from '../db/generated/client'
import type { Scope } from '../scope'

/** What is no longer kept in step, and will not be until someone acts or the other side recovers. */
export interface Stuck {
  destinations: number
  isMailbox: boolean
}

/** Only those who can do something about it are told. */
export async function findStuck({ tx, rulesetId, rights }: Scope): Promise<Stuck> {
  if (!may(rights, 'fetch-mail')) return { destinations: 0, isMailbox: false }
  const failing = [{ lastError: { not: Prisma.DbNull } }, { secret: null }]
  return {
    destinations: await tx.destination.count({
      where: { rulesetId, OR: [...failing, { edits: { not: Prisma.DbNull } }] },
    }),
    isMailbox: (await tx.mailbox.count({ where: { rulesetId, OR: failing } })) > 0,
  }
}
