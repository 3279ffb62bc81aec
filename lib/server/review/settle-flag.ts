import { z } from 'zod'
import { parseInput, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { publicId } from '../../domain/rulings/content'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'
import { dismissFlags, requireFlag } from './pending'

export const flagRef = z.strictObject({
  ruleset: z.string(),
  ruling: publicId,
  flag: requiredLine('label.flag', 200).describe('Its key.'),
})

/** Readers see the ruling as under review, and why, until the council decides. Confirming it again does nothing. */
export async function confirmFlag(actor: Actor, input: z.input<typeof flagRef>): Promise<void> {
  const given = parseInput(flagRef, input)
  await writeRuleset(actor, given.ruleset, 'review', async (scope) => {
    const { ruling, cause, isConfirmed } = requireFlag(scope, given.ruling, given.flag)
    if (isConfirmed) return
    const reason = msg('reason.underReview', { id: ruling.id })
    await appendToLedger(scope, { kind: 'review', reason, confirmed: [{ ruling: ruling.id, cause }] })
    await log(scope, 'flag.confirm', { ruling: ruling.id, flag: given.flag })
  })
}

export const dismissFlagSchema = flagRef.extend({
  reason: requiredLine('label.reason', 500),
  sequence: z
    .int()
    .optional()
    .describe('The ruleset’s when you read the flag. If it arose anew since, this is refused.'),
})

/** Takes a flag off the desk. Readers never saw it, so the ledger has no entry for this. */
export async function dismissFlag(actor: Actor, input: z.input<typeof dismissFlagSchema>): Promise<void> {
  const given = parseInput(dismissFlagSchema, input)
  await writeRuleset(actor, given.ruleset, 'review', async (scope) => {
    const flag = requireFlag(scope, given.ruling, given.flag)
    if (flag.isConfirmed) throw new Refusal('conflict', msg('review.readersSeeUnder', { id: flag.ruling.id }))
    if (flag.raised.sequence > (given.sequence ?? scope.view.sequence))
      throw new Refusal('conflict', msg('review.flagsCauseChanged'))
    await dismissFlags(scope, [flag], given.reason)
    await log(scope, 'flag.dismiss', { ruling: flag.ruling.id, flag: given.flag })
  })
}

/** Undoes a dismissal. */
export async function restoreFlag(actor: Actor, input: z.input<typeof flagRef>): Promise<void> {
  const { ruleset, ruling, flag } = parseInput(flagRef, input)
  await writeRuleset(actor, ruleset, 'review', async (scope) => {
    await scope.tx.dismissal.deleteMany({ where: { rulesetId: scope.rulesetId, ruling, cause: flag } })
    await log(scope, 'flag.restore', { ruling, flag })
  })
}
