import { expect, test } from 'vitest'
import { DAY_MS, dayOf } from '@/lib/domain/dates/days'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { readInbox } from '@/lib/server/inbox/inbox'
import { annulMeeting } from '@/lib/server/meetings/annul-meeting'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { sweep } from '@/lib/server/voting/sweep'
import { checkChain, newClub, refusal } from '../support/club'

const inDays = (days) => new Date(Date.now() + days * DAY_MS)
const LAST_WEEK = dayOf(inDays(-9))
const STATED = { heldOn: LAST_WEEK, sameText: true }

async function beforeCouncil() {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  const at = async () => ({ ...ref, version: (await club.read(ref)).version })
  return {
    ...club,
    ref,
    /** Bo records that he and Di approved. */
    record: async (fields = {}) =>
      recordMeeting(club.bo, {
        ...(await at()),
        heldOn: dayOf(new Date()),
        minutes: 'Agreed.',
        ballots: [club.bo, club.di].map(({ id }) => ({ person: id, choice: 'approve' })),
        ...fields,
      }),
    confirm: async (meeting) => (await confirmMeeting(club.cy, { ...(await at()), ...meeting })).state,
    annul: async (person, meeting, reason = 'Not so.') => annulMeeting(person, { ...(await at()), ...meeting, reason }),
    choices: async () => (await club.read(ref)).vote.voters.map(({ choice }) => choice),
    told: async (person) =>
      (await readInbox(person)).items
        .filter(({ isRead }) => !isRead)
        .map(({ text }) => text)
        .join(),
  }
}

test.each([LAST_WEEK, LAST_WEEK.slice(0, 4)])(
  'a meeting of %s cannot be recorded on later text without the recorder’s word',
  async (heldOn) => {
    const { record } = await beforeCouncil()
    await expect(record({ heldOn })).rejects.toMatchObject(refusal('invalid', 'this very text'))
  },
)

test('whoever must confirm a record is told, and so is each voter in it', async () => {
  const { record, confirm, told, cy, di } = await beforeCouncil()
  const meeting = await record()
  expect([await told(cy), await told(di)]).toEqual([
    expect.stringContaining('Confirm or reject'),
    expect.stringContaining('contest'),
  ])
  expect(await confirm(meeting)).toBe('enacted')
  expect(await told(cy)).toBe('')
})

test('an objection made after the meeting stands, though the record was made later still', async () => {
  const { ref, record, confirm, vote, read, choices, di } = await beforeCouncil()
  await vote(di, ref, 'object')
  const meeting = await record(STATED)
  expect((await read(ref)).vote.pendingMeeting.ballots.map(({ hasVotedSince }) => hasVotedSince)).toEqual([false, true])
  expect([await confirm(meeting), await choices()]).toEqual(['voting', ['approve', null, 'object']])
})

test('so does one on an earlier version', async () => {
  const { ref, record, confirm, vote, edit, choices, ada, di } = await beforeCouncil()
  await vote(di, ref, 'object')
  await edit(ref, { answer: 'Yes, nearly always.' })
  await submitProposal(ada, ref)
  expect([await confirm(await record(STATED)), await choices()]).toEqual(['voting', ['approve', null, null]])
})

test('a record on the recorder’s word is published only once its voters have had time to contest it', async () => {
  const { ref, ruleset, record, confirm, read } = await beforeCouncil()
  expect(await confirm(await record(STATED))).toBe('voting')
  await sweep(inDays(2))
  expect((await read(ref)).vote.blockers.join(' ')).toContain('Di can contest')
  await sweep(inDays(3.1))
  expect((await checkChain(ruleset)).at(-1).body.decision.meetings).toMatchObject([
    { heldOn: LAST_WEEK, attested: true },
  ])
})

test('a named voter ends that wait by voting', async () => {
  const { ref, record, confirm, vote, di } = await beforeCouncil()
  await confirm(await record(STATED))
  expect(await vote(di, ref)).toBe('enacted')
})

test('a named voter contests a confirmed record, and none of its votes count', async () => {
  const { record, confirm, annul, choices, told, bo, cy, di } = await beforeCouncil()
  const meeting = await record(STATED)
  await confirm(meeting)
  await expect(annul(cy, meeting)).rejects.toMatchObject(refusal('forbidden', 'Only its recorder'))
  await expect(annul(di, meeting, '')).rejects.toMatchObject(refusal('invalid', 'what is wrong'))
  await annul(di, meeting)
  expect([await choices(), await told(bo)]).toEqual([
    [null, null, null],
    expect.stringContaining('Di says that the record'),
  ])
})

test.each([
  ['bo', 'Withdrawn'],
  ['cy', 'Rejected'],
])('%s takes back an unconfirmed record: %s', async (who, said) => {
  const club = await beforeCouncil()
  const meeting = await club.record()
  await club.annul(club[who], meeting)
  await expect(club.confirm(meeting)).rejects.toMatchObject(refusal('conflict', 'taken back'))
  expect(await club.read(club.ref)).toMatchObject({
    vote: { pendingMeeting: null },
    discussion: [{ text: expect.stringContaining(said) }],
  })
})

test('a form does not replace a record that it did not show', async () => {
  const { record } = await beforeCouncil()
  await record()
  await expect(record({ confirmed: '' })).rejects.toMatchObject(refusal('conflict', 'Replace that record'))
})
