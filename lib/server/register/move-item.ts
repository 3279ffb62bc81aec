import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { moveAmongPeers } from '../../domain/register/edit'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'

const schema = z.strictObject({
  ruleset: z.string(),
  kind: z.enum(['sections', 'authorities']),
  id: reference,
  step: z.literal([-1, 1, 'top']),
})

/** Moves a section among its siblings, or an authority in the order of precedence. */
export async function moveItem(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, kind, id, step } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const register = moveAmongPeers(scope.view.register, kind, id, step)
    await appendToLedger(scope, { kind: 'register', reason: msg('reason.reorderedItems', { kind }), register })
    await log(scope, 'register.move', { kind, id })
  })
}
