import type { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import { summarySchema } from '../../domain/council/change'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { proposalRef, recordEdit, writeProposal } from '../proposals/proposal'

export const saveSummarySchema = proposalRef.extend({
  ...summarySchema.partial().shape,
  before: summarySchema
    .optional()
    .describe('The three fields as you read them. If they have changed, the save is refused.'),
})

/** Saves the draft's title, reason, and whether it is editorial. */
export async function saveSummary(actor: Actor, input: z.input<typeof saveSummarySchema>): Promise<void> {
  const given = parseInput(saveSummarySchema, input)
  await writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const stored = { title: proposal.title, reason: proposal.reason, editorial: proposal.editorial }
    const { title = stored.title, reason = stored.reason, editorial = stored.editorial } = given
    if (isEqual({ title, reason, editorial }, stored)) return
    if (given.before && !isEqual(given.before, stored)) {
      throw new Refusal('conflict', msg('proposal.titleReasonSaved'))
    }
    await recordEdit(scope, proposal, { title, reason, editorial })
    await log(scope, 'proposal.save', { proposal: proposal.number })
  })
}
