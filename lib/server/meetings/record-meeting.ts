import { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { mayPredate } from '../../domain/council/meeting'
import { isFuture } from '../../domain/dates/days'
import { describeDate } from '../../domain/dates/describe-date'
import { ordinal, parseInput, partialDate, zodError } from '../../domain/input'
import { CHOICES } from '../../domain/ledger/council-decision'
import { msg, t } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { log } from '../audit'
import { storeEvidence } from '../evidence/store'
import { loadNames } from '../names'
import { endCalls, membersWith, notify } from '../notifications/notify'
import { proposalRef } from '../proposals/proposal'
import { writeVote } from '../proposals/version'
import { loadPendingMeeting } from '../voting/meeting'

export const recordMeetingSchema = proposalRef.extend({
  version: ordinal('label.version'),
  heldOn: partialDate('label.meetingsDate'),
  // Evidence is kept as it was given, so it is not tidied.
  minutes: z
    .string()
    .max(100_000, zodError('meeting.minutesLongerThan'))
    .regex(/\S/, zodError('meeting.minutesMissing')),
  ballots: z
    .array(z.strictObject({ person: z.string(), choice: z.enum(CHOICES) }))
    .min(1, zodError('meeting.recordVoteLeast'))
    .max(1000),
  sameText: z
    .boolean()
    .default(false)
    .describe('You state that this version is the text that the meeting had. Required if it was submitted later.'),
})

const schema = recordMeetingSchema.extend({ confirmed: confirmedSchema })

/** Records how members voted at a meeting, and tells them. Nothing counts until a second council member confirms it. */
export async function recordMeeting(actor: Actor, input: z.input<typeof schema>): Promise<{ meeting: string }> {
  const { heldOn, minutes, ballots, ...given } = parseInput(schema, input)
  return writeVote(actor, given, async (scope, proposal, { version, tally }) => {
    const { tx, rulesetId, now } = scope

    if (isFuture(heldOn, now)) throw invalid('heldOn', msg('meeting.meetingsDateFuture'))
    const isAttested = mayPredate(heldOn, version.submittedAt)
    if (isAttested && !given.sameText) {
      const date = describeDate(version.submittedAt.toISOString())
      throw invalid('sameText', msg('meeting.versionWrittenWhich', { number: version.number, date }))
    }
    const stranger = ballots.find(({ person }) => !tally.voters.includes(person))
    if (stranger)
      throw invalid('ballots', msg('meeting.noVoteVersion', { person: (await loadNames(tx))(stranger.person) }))
    if (new Set(ballots.map(({ person }) => person)).size < ballots.length)
      throw invalid('ballots', msg('meeting.memberListedTwice'))

    const pending = await loadPendingMeeting(scope, version.id)
    if (pending) {
      const recorder = (await loadNames(tx))(pending.recordedBy)
      const date = describeDate(pending.heldOn)
      requireConfirmed(given.confirmed, t('meeting.recordedMeetingWhich', { recorder, date }))
    }

    const recordedBy = actorId(actor)
    const [minutesId = ''] = await storeEvidence(scope, [
      { kind: 'minutes', date: heldOn, text: cleanText(minutes).trim(), original: Buffer.from(minutes) },
    ])
    const meeting = await tx.meeting.create({
      data: { rulesetId, versionId: version.id, heldOn, minutesId, ballots, isAttested, recordedBy, recordedAt: now },
    })
    const named = ballots.map(({ person }) => person)
    const others = (await membersWith(scope, 'council')).filter((person) => !named.includes(person))
    await endCalls(scope, ['confirm', 'named'], proposal.number)
    await notify(scope, 'named', proposal.number, named)
    await notify(scope, 'confirm', proposal.number, others)
    await log(scope, 'meeting.record', { proposal: proposal.number, meeting: meeting.id })
    return { meeting: meeting.id }
  })
}
