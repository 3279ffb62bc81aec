import { type Message, say } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import type { Verification } from '../../domain/verification'
import { db } from '../db/installation'
import { requireAdmin } from '../scope'
import { checkLedger } from './check-ledger'
import { checkPrivate } from './check-private'

/** Computes every hash again from what is stored, and names whatever no longer fits its own. */
export async function verify(actor: Actor): Promise<Verification> {
  await requireAdmin(actor)
  const rulesets = await db().ruleset.findMany({ orderBy: { slug: 'asc' } })
  const checked = { rulesets: rulesets.length, entries: 0, revisions: 0, releases: 0, originals: 0 }
  const damage: Verification['damage'] = []
  for (const ruleset of rulesets) {
    const report = (item: Message, problem: Message): void => {
      damage.push({ ruleset: ruleset.slug, item: say(item), problem: say(problem) })
    }
    await checkLedger({ ruleset, checked, report })
    await checkPrivate({ ruleset, checked, report })
  }
  return { checked, heads: rulesets.map(({ slug, sequence, head }) => ({ ruleset: slug, sequence, head })), damage }
}
