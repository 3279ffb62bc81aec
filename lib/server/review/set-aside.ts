import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { choresOf, dismissalOf, QUEUE_KINDS, raisedIn } from '../../domain/review/queue'
import { log } from '../audit'
import { writeRuleset } from '../scope'
import { storeDismissal } from './pending'

const itemRef = z.strictObject({
  ruleset: z.string(),
  kind: z.enum(QUEUE_KINDS).exclude(['flag']),
  key: z.string().max(400),
})
const schema = itemRef.omit({ kind: true }).extend({ sequence: z.int().optional() })

/** Takes a chore off the queue. `sequence` is the ruleset's when it was read. */
export async function setAside(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, key, sequence } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'review', async (scope) => {
    const chore = choresOf(scope.view).find((other) => other.key === key)
    if (!chore || raisedIn(chore) > (sequence ?? scope.view.sequence))
      throw new Refusal('conflict', msg('review.itemChanged'))
    await storeDismissal(scope, dismissalOf(chore))
    await log(scope, 'review.set-aside', { item: key })
  })
}

/** Puts back what was set aside, or a pair that was found unrelated. */
export async function putBackInQueue(actor: Actor, input: z.input<typeof itemRef>): Promise<void> {
  const { ruleset, ...item } = parseInput(itemRef, input)
  await writeRuleset(actor, ruleset, 'review', async (scope) => {
    await scope.tx.dismissal.deleteMany({ where: { rulesetId: scope.rulesetId, ...dismissalOf(item) } })
    await log(scope, 'review.put-back', { item: item.key })
  })
}
