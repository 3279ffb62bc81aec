import type { z } from 'zod'
import type { Ballot } from '../../domain/council/tally'
import { ordinal, parseInput, reference } from '../../domain/input'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { ProposalState } from '../db/generated/client'
import { fromJson } from '../installation'
import { writeRuleset } from '../scope'
import { loadPendingMeeting } from './meeting'
import { proposalRef } from './proposal'
import { settle } from './settle'
import { loadForVote, loadVoteCount } from './version'

export const confirmMeetingSchema = proposalRef.extend({ version: ordinal('The version'), meeting: reference })

/** Turns a meeting's ballots into votes, which then decide like any others. */
export async function confirmMeeting(
  actor: Actor,
  input: z.input<typeof confirmMeetingSchema>,
): Promise<{ state: ProposalState }> {
  const given = parseInput(confirmMeetingSchema, input)
  return writeRuleset(actor, given.ruleset, 'vote', async (scope) => {
    const { tx, rulesetId, now } = scope
    const confirmer = actorId(actor)
    const proposal = await loadForVote(scope, given.proposal, given.version)
    const { version, tally } = await loadVoteCount(scope, proposal)
    const meeting = await loadPendingMeeting(scope, version.id)
    if (meeting?.id !== given.meeting)
      throw new Refusal('conflict', 'That record has been confirmed or replaced already.')
    if (meeting.recordedBy === confirmer) {
      throw new Refusal('forbidden', 'You recorded this meeting, so another council member must confirm it.')
    }

    // A vote cast after the record was made is that member's latest.
    const later = tally.counted.filter((vote) => vote.castAt > meeting.recordedAt).map((vote) => vote.person)
    const ballots = fromJson<Ballot[]>(meeting.ballots).filter(({ person }) => !later.includes(person))
    if (ballots.length === 0)
      throw new Refusal('conflict', 'Everyone in this record has voted again since, so it changes nothing.')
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
    await log(scope, 'meeting.confirm', { proposal: proposal.number, meeting: meeting.id })
    return { state: await settle(scope, proposal) }
  })
}
