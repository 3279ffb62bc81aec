import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { requireItem } from '../../domain/register/edit'
import { publicId } from '../../domain/rulings/content'
import { rulingsOnTerm } from '../../domain/terms/recognise'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { rulesetRef, writeRuleset } from '../scope'

export const excludeMatchSchema = rulesetRef.extend({
  term: reference,
  ruling: publicId,
  isExcluded: z.boolean().default(true).describe('False takes an exclusion back.'),
})

/** Keeps a ruling off the page of a term whose name it only seems to have. It needs no vote, and is ledgered. */
export async function excludeMatch(actor: Actor, input: z.input<typeof excludeMatchSchema>): Promise<void> {
  const { ruleset, isExcluded, ...given } = parseInput(excludeMatchSchema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const { view } = scope
    const term = requireItem(view.register, 'terms', given.term)
    const ruling = rulingIn(view, given.ruling)
    const { excluded: before = [], ...rest } = term
    if (before.includes(ruling.id) === isExcluded) return
    if (isExcluded && rulingsOnTerm(view, term).filed.includes(ruling))
      throw new Refusal('conflict', msg('register.isFiledUnder', { id: ruling.id, name: term.name }))
    const excluded = isExcluded ? [...before, ruling.id] : before.filter((id) => id !== ruling.id)
    const reason = msg('reason.excludedMatch', { isExcluded, id: ruling.id, name: term.name })
    const register = { terms: [{ ...rest, ...(excluded.length > 0 && { excluded }) }] }
    await appendToLedger(scope, { kind: 'register', reason, register })
    await log(scope, 'register.save', { kind: 'terms', id: term.id })
  })
}
