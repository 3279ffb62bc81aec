import { z } from 'zod'
import { rebaseChange } from '../../domain/council/rebase'
import { ordinal, parseInput, reference } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { fieldLabel } from '../../domain/rulings/diff'
import { log } from '../audit'
import { writeRuleset } from '../scope'
import { loadChange, replaceChange } from './draft-change'
import { loadOpenProposal, proposalRef } from './proposal'
import { lookUpBases } from './revisions'

const schema = proposalRef.extend({
  key: reference,
  /** The published revision that the author compared with. */
  revision: ordinal('The revision'),
  keep: z.record(z.string(), z.enum(['draft', 'published'])),
})

/** Moves a change onto the latest revision. For each field in conflict, `keep` says whose text to go on with. */
export async function resolveConflict(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const given = parseInput(schema, input)
  await writeRuleset(actor, given.ruleset, 'draft', async (scope) => {
    const proposal = await loadOpenProposal(scope, given.proposal)
    const stored = await loadChange(scope, proposal, given.key)
    const { change, conflicts } = rebaseChange(scope.view, stored.change, await lookUpBases(scope, [stored.change]))
    if (conflicts.length === 0 || !('ruling' in change)) return

    const latest = rulingIn(scope.view, change.ruling)
    if (latest.revision !== given.revision)
      throw new Refusal('conflict', `${latest.id} has changed again. Reload the page.`)
    for (const field of conflicts) {
      if (change.kind !== 'amend' || field === 'status') continue
      if (!given.keep[field]) throw invalid(field, `Choose which text to keep for “${fieldLabel(field)}”.`)
      if (given.keep[field] === 'published') change.wording = { ...change.wording, [field]: latest.content[field] }
    }
    await replaceChange(scope, proposal, change)
    await log(scope, 'proposal.resolve', { proposal: proposal.number, key: given.key })
  })
}
