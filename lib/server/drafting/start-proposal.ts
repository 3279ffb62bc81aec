import { z } from 'zod'
import { needOneApproval } from '@/lib/domain/council/translation'
import { MAX_CHANGES, summarySchema } from '../../domain/council/change'
import { changeRequestSchema } from '../../domain/council/request'
import { parseInput, zodError } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { createProposal } from '../proposals/proposal'
import { writeRuleset } from '../scope'
import { completeChanges } from './requests'
import { submitDraft } from './submit-proposal'

export const startProposalSchema = summarySchema.partial().extend({
  ruleset: z.string(),
  changes: z.array(changeRequestSchema).min(1, zodError('proposal.proposalNeedsLeast')).max(MAX_CHANGES),
  submit: z.boolean().optional().describe('Submit it at once. If that is refused, nothing is stored.'),
})

export async function startProposal(
  actor: Actor,
  input: z.input<typeof startProposalSchema>,
): Promise<{ proposal: number }> {
  const { ruleset, title = '', reason = '', ...given } = parseInput(startProposalSchema, input)
  return writeRuleset(actor, ruleset, 'draft', async (scope) => {
    const changes = await completeChanges(scope, given.changes)
    const editorial = given.editorial ?? needOneApproval(scope.view, changes)
    const proposal = await createProposal(scope, { title, reason, editorial, notBefore: given.notBefore, changes })
    await log(scope, 'proposal.start', { proposal: proposal.number })
    if (given.submit) await submitDraft(scope, proposal)
    return { proposal: proposal.number }
  })
}
