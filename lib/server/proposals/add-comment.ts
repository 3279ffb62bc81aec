import type { z } from 'zod'
import { lines, parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { writeRuleset } from '../scope'
import { MAX_COMMENT, storeComment } from './comment'
import { loadProposal, proposalRef } from './proposal'

export const addCommentSchema = proposalRef.extend({
  text: lines('The comment', MAX_COMMENT).min(1, 'The comment is empty.'),
})

/** Suggesting wording here does not make the member an author. The discussion stays open after the decision. */
export async function addComment(actor: Actor, input: z.input<typeof addCommentSchema>): Promise<void> {
  const { ruleset, proposal, text } = parseInput(addCommentSchema, input)
  await writeRuleset(actor, ruleset, 'comment', async (scope) => {
    await storeComment(scope, await loadProposal(scope, proposal), text)
    await log(scope, 'proposal.comment', { proposal })
  })
}
