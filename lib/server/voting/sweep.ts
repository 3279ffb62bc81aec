import type { Actor } from '../../domain/permissions'
import { db, transaction } from '../db/installation'
import { explain } from '../failure'
import { lockRuleset } from '../scope'
import { settleIfVoting } from './settle'

const SYSTEM: Actor = { kind: 'system' }

/**
 * Publishes the versions whose waiting period has ended, or whose day has come. Running it again, or in two processes, does no more.
 * Each proposal has its own transaction, so one that fails is logged and holds up no other.
 */
export async function sweep(now = new Date()): Promise<void> {
  const proposals = await db().proposal.findMany({
    where: { state: 'voting' },
    select: { id: true, ruleset: { select: { slug: true } } },
    orderBy: { number: 'asc' },
  })
  for (const { id, ruleset } of proposals) {
    await transaction(async (tx) => {
      const scope = await lockRuleset(tx, SYSTEM, ruleset.slug)
      await settleIfVoting({ ...scope, now: now > scope.now ? now : scope.now }, id)
    }).catch(explain)
  }
}
