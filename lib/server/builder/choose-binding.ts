import { z } from 'zod'
import { rebind } from '../../domain/builder/bind'
import { parseInput, reference, requiredLine, zodError } from '../../domain/input'
import { boundIds } from '../../domain/ledger/builder-state'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { findItem } from '../../domain/register/lookup'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'
import { loadCatalogues } from '../views/catalogues'

export const chooseBindingSchema = z.strictObject({
  ruleset: z.string(),
  term: reference,
  ids: z.array(requiredLine('label.id', 200)).min(1, zodError('builder.giveIdsCatalogue')).max(5000),
  choice: z.enum(['confirmed', 'refused', 'open']).describe('"open" leaves them to their names again.'),
})

/** Says that catalogue elements are a term, or are not. The choice outlives later imports. */
export async function chooseBinding(actor: Actor, input: z.input<typeof chooseBindingSchema>): Promise<void> {
  const { ruleset, ids, choice, term: id } = parseInput(chooseBindingSchema, input)
  await writeRuleset(actor, ruleset, 'keep-builder', async (scope) => {
    const { builder, register } = scope.view
    const term = findItem(register.terms, id)
    if (!term) throw invalid('term', msg('builder.rulesetNoTerm', { id }))
    const catalogues = await loadCatalogues(scope.tx, scope.view)
    const known = [...boundIds(builder, term.id), ...(builder.bindings.get(term.id)?.refused ?? [])]
    const stray = ids.find((elementId) => !known.includes(elementId) && !catalogues.byId.get(elementId)?.name)
    if (stray) throw invalid('ids', msg('builder.noCatalogueEntryRule', { stray }))

    const bindings = rebind(builder, register, catalogues, [{ term: term.id, ids, choice }])
    if (bindings.length === 0) return
    const reason = msg('reason.changedBinding', { choice, count: ids.length, name: term.name })
    await appendToLedger(scope, { kind: 'register', reason, builder: { bindings } })
    await log(scope, 'builder.bind', { term: term.id, choice })
  })
}
