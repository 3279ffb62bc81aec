import type { z } from 'zod'
import { changeSchema } from '../../domain/council/change'
import { type PassageField, replacePassage } from '../../domain/council/passage'
import { parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { loadChange, replaceChange } from '../proposals/draft-change'
import { proposalRef, writeProposal } from '../proposals/proposal'
import { loadThreadStart } from './comment'

const schema = proposalRef.extend({ comment: reference })

/** Puts suggested wording in the draft and resolves its thread. Whoever applies it is the author, not who suggested it. */
export async function applySuggestion(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const given = parseInput(schema, input)
  await writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const start = await loadThreadStart(scope, proposal, given.comment)
    const { id, changeKey, field, quote, suggestion, resolvedBy } = start
    if (!changeKey || !quote || suggestion === null) throw new Refusal('invalid', msg('proposal.commentSuggestsNo'))
    if (resolvedBy) throw new Refusal('conflict', msg('proposal.threadResolvedAlready'))

    const { change } = await loadChange(scope, proposal, changeKey)
    const wording = 'wording' in change && replacePassage(change.wording, field as PassageField, quote, suggestion)
    if (!wording) throw new Refusal('conflict', msg('proposal.draftNoLonger'))
    await replaceChange(scope, proposal, parseInput(changeSchema, { ...change, wording }))
    await scope.tx.comment.update({ where: { id }, data: { resolvedBy: actorId(actor) } })
    await log(scope, 'comment.apply', { proposal: proposal.number, comment: id })
  })
}
