import { expect, test } from 'vitest'
import { DEFAULT_POLICY } from '@/lib/domain/ledger/policy'
import { addComment } from '@/lib/server/discussion/add-comment'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { splitProposal } from '@/lib/server/drafting/split-proposal'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { withdrawProposal } from '@/lib/server/drafting/withdraw-proposal'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { removeMember } from '@/lib/server/members/remove-member'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { castVote } from '@/lib/server/voting/cast-vote'
import { sweep } from '@/lib/server/voting/sweep'
import { checkChain, newClub, OPERATOR, refusal } from '../support/club'

test('the deciding vote publishes, and the ledger records the policy and the votes', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  expect(await club.vote(club.di, ref, 'object')).toBe('voting')
  expect(await club.vote(club.bo, ref)).toBe('voting')
  expect((await club.ruling(3)).revision).toBe(1)
  expect(await club.vote(club.cy, ref)).toBe('enacted')

  expect(await club.ruling(3)).toMatchObject({
    revision: 2,
    answer: { text: 'Yes, always.' },
    lastReviewed: expect.any(String),
  })
  const { decision } = (await checkChain(club.ruleset)).at(-1).body
  expect(decision.policy).toEqual(DEFAULT_POLICY)
  expect(decision.votes.map(({ person, choice }) => [person, choice])).toEqual([
    [club.di.id, 'object'],
    [club.bo.id, 'approve'],
    [club.cy.id, 'approve'],
  ])
  await expect(club.vote(club.di, ref)).rejects.toMatchObject(refusal('conflict', 'enacted already'))
})

test('whoever wrote any text has no vote; commenting and an idle save cost none', async () => {
  const club = await newClub()
  for (const person of [club.bo, club.cy]) await club.assign(person, 'archivist', 'council')
  const ref = await club.propose(club.amend(3, 'Yes, always.'), { submit: false })
  expect((await readDraft(club.bo, ref)).editCostsVote).toBe(true)
  await club.edit(ref, { answer: 'Yes, mostly.' }, club.bo)
  await club.edit(ref, { answer: 'Yes,  mostly. ' }, club.cy)
  await addComment(club.di, { ...ref, text: 'Say "usually".' })
  await submitProposal(club.cy, ref)

  expect((await club.read(ref)).vote.voters.map(({ name }) => name)).toEqual(['Cy', 'Di'])
  await expect(club.vote(club.bo, ref)).rejects.toMatchObject(refusal('forbidden', 'You wrote some of'))
})

test('the policy and the electorate are those of the day it was submitted', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await updateSettings(OPERATOR, { ruleset: club.ruleset, policy: { ...DEFAULT_POLICY, quorum: 1 } })
  await expect(club.vote(await club.member('Ed', 'council'), ref)).rejects.toMatchObject(
    refusal('forbidden', 'joined the council after'),
  )
  expect(await club.vote(club.bo, ref)).toBe('voting')
})

test('someone who leaves drops out with their vote, and does not get it back by rejoining', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await club.vote(club.bo, ref)
  await club.assign(club.bo)
  await club.assign(club.bo, 'council')
  expect(await club.vote(club.cy, ref)).toBe('voting')
  expect((await club.read(ref)).discussion.map(({ vote }) => vote.counts)).toEqual([false, true])
})

test('removing the only objector decides the vote, and a decided vote keeps its voters', async () => {
  const club = await newClub()
  await club.member('Ed', 'council')
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await club.vote(club.di, ref, 'object')
  await club.vote(club.bo, ref)
  expect(await club.vote(club.cy, ref)).toBe('voting')
  await removeMember(OPERATOR, { person: club.di.id })
  await removeMember(OPERATOR, { person: club.bo.id })
  expect(await club.read(ref)).toMatchObject({
    state: 'enacted',
    vote: { voters: [{ name: 'Bo' }, { name: 'Cy' }, { name: 'Ed' }] },
  })
})

test('a returned proposal is revised or withdrawn, and not just sent again', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await expect(club.vote(club.bo, ref, 'object', ' ')).rejects.toMatchObject(refusal('invalid', 'Say why'))
  await club.vote(club.bo, ref, 'object')
  expect(await club.vote(club.cy, ref, 'object')).toBe('returned')
  await expect(club.vote(club.di, ref)).rejects.toMatchObject(refusal('conflict', 'with its authors'))
  await expect(submitProposal(club.ada, ref)).rejects.toMatchObject(refusal('conflict', 'Revise it or withdraw it'))

  await club.edit(ref, { answer: 'Yes, often.' })
  expect(await submitProposal(club.ada, ref)).toEqual({ version: 2, isNew: true })
  await withdrawProposal(club.ada, ref)
  await expect(club.vote(club.bo, ref)).rejects.toMatchObject(refusal('conflict', 'withdrawn'))
})

test('when too few can vote it says what to do, and doing that works', async () => {
  const club = await newClub({ quorum: 4 })
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  expect((await club.read(ref)).vote.blockers.join()).toMatch(/only 3 members can vote on it\. Ask an admin/)
  expect((await submitProposal(club.ada, ref)).isNew).toBe(false)
  await updateSettings(OPERATOR, { ruleset: club.ruleset, policy: DEFAULT_POLICY })
  expect((await submitProposal(club.ada, ref)).isNew).toBe(true)
  await club.carry(ref)
})

test('an editorial change takes one approval, and is no review', async () => {
  const club = await newClub()
  const wording = {
    answer: 'Yes, during the **trading** step only.',
    citations: [{ text: 'Rulebook page 21' }],
    sections: ['firing'],
  }
  expect(await club.vote(club.bo, await club.propose(club.amend(3, wording), { editorial: true }))).toBe('enacted')
  expect(await club.ruling(3)).toMatchObject({ revision: 2, lastReviewed: null })
})

test.each([
  [{ verdict: 'no' }, 'Verdict'],
  [{ decided: '2004' }, 'Decided'],
  [{ citations: [] }, 'which works'],
  [{ answer: 'Yes, during the market step only, and one two three four five.' }, 'more than 5 words'],
  [null, 'not an amendment'],
])('an editorial proposal may not change %j', async (wording, cause) => {
  const club = await newClub()
  const change = wording ? club.amend(3, wording) : { kind: 'obsolete', ruling: club.id(3), reason: 'Gone.' }
  await expect(club.propose(change, { editorial: true })).rejects.toMatchObject(refusal('invalid', cause))
})

test('a sweep ends the waiting period, once, in the system’s name', async () => {
  const club = await newClub({ waitingHours: 24 })
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await club.vote(club.bo, ref)
  expect(await club.vote(club.cy, ref)).toBe('voting')
  const after = (hours) => sweep(new Date(Date.now() + hours * 3_600_000))
  await after(23)
  expect((await club.read(ref)).vote.blockers.join()).toContain('when the waiting period ends')
  await after(25)
  await after(26)
  expect((await club.ruling(3)).revision).toBe(2)
  expect((await checkChain(club.ruleset)).at(-1).actor).toBe('system')
})

test('a meeting’s votes count once a second member confirms them', async () => {
  const club = await newClub()
  const at = { ...(await club.propose(club.amend(3, 'Yes, always.'))), version: 1 }
  const heldOn = new Date().toISOString().slice(0, 10)
  const record = (...people) =>
    recordMeeting(club.bo, {
      ...at,
      heldOn,
      minutes: 'Agreed.',
      ballots: people.map(({ id }) => ({ person: id, choice: 'approve' })),
    })
  await expect(record(club.bo, club.ada)).rejects.toMatchObject(refusal('invalid', 'Ada has no vote'))
  await expect(record(club.bo, club.bo)).rejects.toMatchObject(refusal('invalid', 'listed twice'))

  const meeting = await record(club.bo, club.di)
  await expect(confirmMeeting(club.bo, { ...at, ...meeting })).rejects.toMatchObject(
    refusal('forbidden', 'another council member'),
  )
  expect((await club.ruling(3)).revision).toBe(1)
  expect(await confirmMeeting(club.cy, { ...at, ...meeting })).toEqual({ state: 'enacted' })
  expect((await checkChain(club.ruleset)).at(-1).body.decision.meetings).toMatchObject([
    { heldOn, recordedBy: club.bo.id, confirmedBy: club.cy.id },
  ])
})

test('a vote cast after the meeting was recorded stands', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  const ballots = [club.bo, club.di].map(({ id }) => ({ person: id, choice: 'approve' }))
  const meeting = await recordMeeting(club.bo, {
    ...ref,
    version: 1,
    heldOn: '2020',
    sameText: true,
    minutes: 'Agreed.',
    ballots,
  })
  await club.vote(club.di, ref, 'object')
  expect(await confirmMeeting(club.cy, { ...ref, version: 1, ...meeting })).toEqual({ state: 'voting' })
})

test('a split takes a supersession out with its successor, and the rest needs new votes', async () => {
  const club = await newClub()
  const ref = await club.propose([
    club.amend(1, 'No, never.'),
    { kind: 'create', key: 'next', wording: { answer: 'Trade is free.' } },
    { kind: 'supersede', ruling: club.id(3), by: { change: 'next' } },
  ])
  await club.vote(club.bo, ref)
  const split = { ...ref, ...(await splitProposal(club.cy, { ...ref, version: 1, key: 'next' })) }

  await expect(castVote(club.cy, { ...ref, version: 1, choice: 'approve' })).rejects.toMatchObject(
    refusal('conflict', 'version 2'),
  )
  expect(await club.vote(club.cy, ref)).toBe('voting')
  expect(await club.vote(club.bo, ref)).toBe('enacted')
  expect((await club.dataset()).rulings.map(({ revision }) => revision)).toEqual([2, 1, 1])
  expect(await club.read(split)).toMatchObject({
    state: 'draft',
    authors: ['Ada'],
    text: { changes: [{ kind: 'create' }, { kind: 'supersede' }] },
  })
})
