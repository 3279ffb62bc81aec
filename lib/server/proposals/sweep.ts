import type { Actor } from '../../domain/permissions'
import { db, transaction } from '../installation'
import { lockRuleset } from '../scope'
import { settleAll } from './settle'

const SYSTEM: Actor = { kind: 'system' }

/** Publishes the versions whose waiting period has ended. Running it again, or in two processes, does no more. */
export async function sweep(now = new Date()): Promise<void> {
  const rulesets = await db().ruleset.findMany({
    where: { proposals: { some: { state: 'voting' } } },
    select: { slug: true },
  })
  for (const { slug } of rulesets) {
    await transaction(async (tx) => {
      const scope = await lockRuleset(tx, SYSTEM, slug)
      await settleAll({ ...scope, now: now > scope.now ? now : scope.now })
    })
  }
}
