import { z } from 'zod'
import { indexCatalogues } from '../../domain/builder/catalogue'
import { planCatalogues } from '../../domain/builder/plan-import'
import { line, parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'
import { loadCatalogues } from '../views/catalogues'

const schema = z.strictObject({ ruleset: z.string(), id: line('label.theId', 200) })

/** Removes a catalogue that the builder no longer has. What was bound in it is reported as vanished. */
export async function removeCatalogue(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, id } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'keep-builder', async (scope) => {
    const { tx, view, rulesetId } = scope
    const held = view.builder.catalogues.get(id)
    if (!held) throw new Refusal('not-found', msg('builder.rulesetNoSuch'))
    const before = await loadCatalogues(tx, view)
    const after = indexCatalogues(before.files.filter((file) => file.id !== id))
    const { bindings, drift } = planCatalogues(view, before, after, false)
    await tx.catalogue.deleteMany({ where: { rulesetId, id } })
    await appendToLedger(scope, {
      kind: 'register',
      reason: msg('reason.removedCatalogue', { name: held.name }),
      builder: { removed: [id], bindings, drift },
    })
    await log(scope, 'builder.remove', { catalogue: id })
  })
}
