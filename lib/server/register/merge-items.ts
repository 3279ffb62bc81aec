import { z } from 'zod'
import { parseInput, reference, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { mergeInto } from '../../domain/register/edit'
import { REGISTER_KINDS } from '../../domain/register/items'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'

const schema = z.strictObject({
  ruleset: z.string(),
  kind: z.enum(REGISTER_KINDS),
  id: reference,
  into: requiredLine('label.oneMergeInto', 100),
})

/** Merges one item into another. No revision changes: the old id leads to the new one from now on. */
export async function mergeItems(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, kind, id, into } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const items = scope.view.register[kind]
    const register = mergeInto(scope.view.register, kind, id, into)
    const reason = msg('reason.mergedItems', { kind, name: items.get(id)?.name, into: items.get(into)?.name })
    await appendToLedger(scope, { kind: 'register', reason, register })
    await log(scope, 'register.merge', { kind, id, into })
  })
}
