import type { z } from 'zod'
import { mayPredate } from '../../domain/council/meeting'
import { ordinal, parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { ProposalState } from '../db/generated/client'
import { endCalls } from '../notifications/notify'
import { proposalRef } from '../proposals/proposal'
import { writeVote } from '../proposals/version'
import { ballotsOf, loadLaterVoters, loadPendingMeeting } from '../voting/meeting'
import { settle } from '../voting/settle'

export const confirmMeetingSchema = proposalRef.extend({ version: ordinal('label.version'), meeting: reference })

/** Turns a meeting's ballots into votes, which then decide like any others. */
export async function confirmMeeting(
  actor: Actor,
  input: z.input<typeof confirmMeetingSchema>,
): Promise<{ state: ProposalState }> {
  const given = parseInput(confirmMeetingSchema, input)
  return writeVote(actor, given, async (scope, proposal, { version }) => {
    const { tx, rulesetId, now } = scope
    const confirmer = actorId(actor)
    const meeting = await loadPendingMeeting(scope, version.id)
    if (meeting?.id !== given.meeting) throw new Refusal('conflict', msg('meeting.recordConfirmedTaken'))
    if (meeting.recordedBy === confirmer) {
      throw new Refusal('forbidden', msg('meeting.youRecordedMeeting'))
    }

    if (!meeting.isAttested && mayPredate(meeting.heldOn, version.submittedAt)) {
      throw new Refusal('conflict', msg('meeting.recordMeetingFrom'))
    }

    const later = await loadLaterVoters(scope, proposal, meeting)
    const ballots = ballotsOf(meeting).filter(({ person }) => !later.includes(person))
    if (ballots.length === 0) throw new Refusal('conflict', msg('meeting.everyoneRecordVoted'))
    await tx.vote.createMany({
      data: ballots.map((ballot) => ({
        ...ballot,
        rulesetId,
        versionId: version.id,
        castAt: now,
        meetingId: meeting.id,
        confirmer,
      })),
    })
    await endCalls(scope, ['confirm'], proposal.number)
    await log(scope, 'meeting.confirm', { proposal: proposal.number, meeting: meeting.id })
    return { state: await settle(scope, proposal) }
  })
}
