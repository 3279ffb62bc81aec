import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { loadProposal, proposalRef } from '../proposals/proposal'
import { writeRuleset } from '../scope'
import { loadThreadStart } from './comment'

const schema = proposalRef.extend({ comment: reference, resolved: z.boolean().default(true) })

/** Folds a thread away as dealt with, or opens it again. Its comments stay. */
export async function resolveThread(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, proposal, comment, resolved } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'comment', async (scope) => {
    const { id } = await loadThreadStart(scope, await loadProposal(scope, proposal), comment)
    if (await scope.tx.vote.count({ where: { commentId: id } })) {
      throw new Refusal('invalid', msg('proposal.votesReasonStays'))
    }
    await scope.tx.comment.update({ where: { id }, data: { resolvedBy: resolved ? actorId(actor) : null } })
    await log(scope, resolved ? 'comment.resolve' : 'comment.reopen', { proposal, comment: id })
  })
}
