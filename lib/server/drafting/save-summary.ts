import type { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import { notBeforeSchema, summaryOf, summarySchema } from '../../domain/council/change'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { proposalRef, recordEdit, writeProposal } from '../proposals/proposal'

export const saveSummarySchema = proposalRef.extend({
  ...summarySchema.partial().shape,
  notBefore: notBeforeSchema
    .optional()
    .describe('The day, in UTC, before which it is not published. An empty text takes it away.'),
  before: summarySchema
    .optional()
    .describe('These fields as you read them. If they have changed, the save is refused.'),
})

/** Saves the draft's title, its reason, whether it is editorial, and the day that it waits for. */
export async function saveSummary(actor: Actor, input: z.input<typeof saveSummarySchema>): Promise<void> {
  const given = parseInput(saveSummarySchema, input)
  await writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const stored = summaryOf(proposal)
    const { title = stored.title, reason = stored.reason, editorial = stored.editorial } = given
    const summary = summaryOf({ title, reason, editorial, notBefore: given.notBefore ?? stored.notBefore })
    if (isEqual(summary, stored)) return
    // A client that knows nothing of the day neither reads nor changes it.
    const unread = given.notBefore === undefined ? { notBefore: stored.notBefore } : {}
    if (given.before && !isEqual({ ...given.before, ...unread }, stored)) {
      throw new Refusal('conflict', msg('proposal.titleReasonSaved'))
    }
    await recordEdit(scope, proposal, summary)
    await log(scope, 'proposal.save', { proposal: proposal.number })
  })
}
