import { z } from 'zod'
import { MAX_CHANGES } from '../../domain/council/change'
import { lines, parseInput, zodError } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { bulkChangeSchema, bulkChanges } from '../../domain/review/bulk-change'
import { publicId } from '../../domain/rulings/content'
import { log } from '../audit'
import { createProposal } from '../proposals/proposal'
import { writeRuleset } from '../scope'
import { submitDraft } from './submit-proposal'

export const changeManySchema = z.strictObject({
  ruleset: z.string(),
  rulings: z.array(publicId).min(1, zodError('bulk.tickRulings')).max(MAX_CHANGES),
  change: bulkChangeSchema,
  submit: z.boolean().optional().describe('Submit it at once. If that is refused, nothing is stored.'),
  reason: lines('label.reason', 5000).default(''),
  sequence: z
    .int()
    .optional()
    .describe('The ruleset’s when the rulings were read. If one has changed since, this is refused.'),
})

/** Drafts one proposal that makes the same change to each ruling. `unchanged` counts those that needed none. */
export async function changeMany(
  actor: Actor,
  input: z.input<typeof changeManySchema>,
): Promise<{ proposal: number; unchanged: number }> {
  const { ruleset, change, reason, ...given } = parseInput(changeManySchema, input)
  return writeRuleset(actor, ruleset, 'draft', async (scope) => {
    const { view } = scope
    const rulings = [...new Set(given.rulings)].map((id) => rulingIn(view, id))
    const unseen = rulings.find(({ revisedIn }) => revisedIn > (given.sequence ?? view.sequence))
    if (unseen) throw new Refusal('conflict', msg('bulk.changedMeanwhile', { id: unseen.id }))
    const { changes, title } = bulkChanges(view, rulings, change)
    if (changes.length === 0) throw invalid('change.kind', msg('bulk.changesNone', { count: rulings.length }))

    const editorial = 'section' in change || 'term' in change
    const proposal = await createProposal(scope, { title, reason: reason || title, editorial, changes })
    const { number } = proposal
    await log(scope, 'proposal.start', { proposal: number })
    if (given.submit) await submitDraft(scope, proposal)
    return { proposal: number, unchanged: rulings.length - changes.length }
  })
}
