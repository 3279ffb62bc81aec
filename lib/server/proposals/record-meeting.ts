import { z } from 'zod'
import { CHOICES } from '../../domain/council/tally'
import { isFuture, ordinal, parseInput, partialDate } from '../../domain/input'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { log } from '../audit'
import { storeEvidence } from '../evidence/store'
import { loadNames } from '../names'
import { writeRuleset } from '../scope'
import { proposalRef } from './proposal'
import { loadForVote, loadVoteCount } from './version'

export const recordMeetingSchema = proposalRef.extend({
  version: ordinal('The version'),
  heldOn: partialDate('The meeting’s date'),
  // Evidence is kept as it was given, so it is not tidied.
  minutes: z
    .string()
    .max(100_000, 'The minutes are longer than 100,000 characters.')
    .regex(/\S/, 'The minutes are missing.'),
  ballots: z
    .array(z.strictObject({ person: z.string(), choice: z.enum(CHOICES) }))
    .min(1, 'Record the vote of at least one member.')
    .max(1000),
})

/** Records how members voted at a meeting. Nothing counts until a second council member confirms the record. */
export async function recordMeeting(
  actor: Actor,
  input: z.input<typeof recordMeetingSchema>,
): Promise<{ meeting: string }> {
  const { heldOn, minutes, ballots, ...given } = parseInput(recordMeetingSchema, input)
  return writeRuleset(actor, given.ruleset, 'vote', async (scope) => {
    const { tx, rulesetId, now } = scope
    const proposal = await loadForVote(scope, given.proposal, given.version)
    const { version, tally } = await loadVoteCount(scope, proposal)

    if (isFuture(heldOn, now)) throw invalid('heldOn', 'The meeting’s date is in the future.')
    const stranger = ballots.find(({ person }) => !tally.voters.includes(person))
    if (stranger) throw invalid('ballots', `${(await loadNames(tx))(stranger.person)} has no vote on this version.`)
    if (new Set(ballots.map(({ person }) => person)).size < ballots.length)
      throw invalid('ballots', 'A member is listed twice.')

    const recordedBy = actorId(actor)
    const [minutesId = ''] = await storeEvidence(scope, [
      { kind: 'minutes', date: heldOn, text: cleanText(minutes).trim(), original: Buffer.from(minutes) },
    ])
    const meeting = await tx.meeting.create({
      data: { rulesetId, versionId: version.id, heldOn, minutesId, ballots, recordedBy, recordedAt: now },
    })
    await log(scope, 'meeting.record', { proposal: proposal.number, meeting: meeting.id })
    return { meeting: meeting.id }
  })
}
