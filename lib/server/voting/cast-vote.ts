import { z } from 'zod'
import { whyNoVote } from '../../domain/council/blockers'
import { mailAddressIn } from '../../domain/evidence/pin'
import { lines, ordinal, parseInput, zodError } from '../../domain/input'
import { CHOICES } from '../../domain/ledger/council-decision'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { ProposalState } from '../db/generated/client'
import { MAX_COMMENT, storeComment } from '../discussion/comment'
import { endCalls } from '../notifications/notify'
import { proposalRef } from '../proposals/proposal'
import { writeVote } from '../proposals/version'
import { settle } from './settle'

export const castVoteSchema = proposalRef.extend({
  version: ordinal('label.version').describe('The version that you read. A vote on any other is refused.'),
  choice: z.enum(CHOICES, zodError('vote.chooseApproveObject')),
  reason: lines('label.reason', MAX_COMMENT).optional().describe('Required for an objection.'),
  dissent: z.boolean().optional().describe('Publish an objection’s reason with the decision, if the version carries.'),
})

/** Records a vote. If it is the deciding one, the version is published in the same transaction. */
export async function castVote(actor: Actor, input: z.input<typeof castVoteSchema>): Promise<{ state: ProposalState }> {
  const given = parseInput(castVoteSchema, input)
  return writeVote(actor, given, async (scope, proposal, { version, tally }) => {
    const { tx, rulesetId, rights, now } = scope
    const person = actorId(actor)

    const why = whyNoVote(rights, person, version.authors, tally)
    if (why) throw new Refusal('forbidden', why)
    if (given.choice === 'object' && !given.reason) throw invalid('reason', msg('vote.sayWhyYou'))
    const isDissent = given.choice === 'object' && given.dissent === true
    const address = isDissent && mailAddressIn(given.reason ?? '')
    if (address) throw invalid('reason', msg('vote.readersNeverSee', { address }))

    const comment = given.reason
      ? await storeComment(scope, proposal, given.reason, { isObjection: given.choice === 'object' })
      : null
    const vote = { person, choice: given.choice, commentId: comment?.id, isDissent }
    await tx.vote.create({ data: { ...vote, rulesetId, versionId: version.id, castAt: now } })
    await endCalls(scope, ['vote'], proposal.number, person)
    await log(scope, 'proposal.vote', { proposal: proposal.number, version: version.number, choice: given.choice })
    return { state: await settle(scope, proposal) }
  })
}
