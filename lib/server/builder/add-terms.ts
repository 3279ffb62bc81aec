import { z } from 'zod'
import { missingTerms } from '../../domain/builder/new-terms'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'
import { loadCatalogues } from '../views/catalogues'

const schema = z.strictObject({ ruleset: z.string(), names: z.array(z.string().max(200)).max(10_000) })

/** Makes terms of those of the catalogues' names that rulings use and that have none. */
export async function addCatalogueTerms(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, names } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'keep-builder', async (scope) => {
    const offered = missingTerms(scope.view, await loadCatalogues(scope.tx, scope.view))
    const terms = offered
      .filter(({ name }) => names.includes(name))
      .map((term, index) => ({ ...term, position: scope.view.register.terms.size + index + 1 }))
    if (terms.length === 0) throw invalid('names', msg('builder.tickName'))
    const reason = msg('reason.addedTermsFromCatalogues', { count: terms.length })
    await appendToLedger(scope, { kind: 'register', reason, register: { terms } })
    await log(scope, 'builder.terms', { terms: terms.length })
  })
}
