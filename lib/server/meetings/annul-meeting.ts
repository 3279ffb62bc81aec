import type { z } from 'zod'
import { describeDate } from '../../domain/dates/describe-date'
import { lines, ordinal, parseInput, reference } from '../../domain/input'
import { msg, t } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { ProposalState } from '../db/generated/client'
import { storeComment } from '../discussion/comment'
import { endCalls, notify } from '../notifications/notify'
import { proposalRef } from '../proposals/proposal'
import { writeVote } from '../proposals/version'
import { annulmentBy, ballotsOf, loadMeetings } from '../voting/meeting'
import { settle } from '../voting/settle'

export const annulMeetingSchema = proposalRef.extend({
  version: ordinal('label.version'),
  meeting: reference,
  reason: lines('label.reason', 2000).default('').describe('Required, unless you made the record.'),
})

/**
 * Takes back a meeting's record while its version is undecided, so that none of its votes count. Its recorder withdraws
 * it and a voter named in it contests it, confirmed or not. Any other council member can reject an unconfirmed one.
 */
export async function annulMeeting(
  actor: Actor,
  input: z.input<typeof annulMeetingSchema>,
): Promise<{ state: ProposalState }> {
  const given = parseInput(annulMeetingSchema, input)
  return writeVote(actor, given, async (scope, proposal, { version }) => {
    const { tx, rulesetId, now } = scope
    const person = actorId(actor)
    const meeting = (await loadMeetings(scope, version.id)).find(({ id }) => id === given.meeting)
    if (!meeting) throw new Refusal('conflict', msg('meeting.recordTakenBack'))
    const kind = annulmentBy(person, meeting)
    if (!kind) throw new Refusal('forbidden', msg('meeting.onlyRecorderVoter'))
    if (kind !== 'withdrawn' && !given.reason) throw invalid('reason', msg('meeting.sayWhatWrong'))

    await tx.annulment.create({ data: { meetingId: meeting.id, rulesetId, kind, person, annulledAt: now } })
    const heading = t('meeting.recordMeeting', { kind, date: describeDate(meeting.heldOn) })
    await storeComment(scope, proposal, `${heading}\n\n${given.reason}`.trim())
    await endCalls(scope, ['confirm', 'named'], proposal.number)
    const concerned = [meeting.recordedBy, ...ballotsOf(meeting).map((ballot) => ballot.person)]
    await notify(scope, kind === 'withdrawn' ? 'annulled' : 'disputed', proposal.number, concerned)
    await log(scope, 'meeting.annul', { proposal: proposal.number, meeting: meeting.id, kind })
    return { state: await settle(scope, proposal) }
  })
}
