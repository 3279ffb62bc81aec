import { expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { addComment } from '@/lib/server/discussion/add-comment'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { splitProposal } from '@/lib/server/drafting/split-proposal'
import { readInbox } from '@/lib/server/inbox/inbox'
import { invite } from '@/lib/server/members/invite'
import { redeemLink } from '@/lib/server/members/redeem-link'
import { sweep } from '@/lib/server/voting/sweep'
import { newClub, OPERATOR, refusal } from '../support/club'

test('a split of a returned proposal leaves the rest with its authors, objections and all, and tells them', async () => {
  const club = await newClub()
  const ref = await club.propose([club.amend(1, 'No, never.'), { ...club.amend(3, 'Yes, always.'), key: 'swap' }])
  for (const voter of [club.bo, club.cy]) await club.vote(voter, ref, 'object')
  await splitProposal(club.di, { ...ref, version: 1, key: 'swap' })
  expect(await club.read(ref)).toMatchObject({
    state: 'returned',
    version: 1,
    vote: { voters: [{ choice: 'object' }, { choice: 'object' }, { choice: null }] },
  })
  expect((await readDraft(club.ada, ref)).changes).toHaveLength(1)
  expect((await readInbox(club.ada)).items[0].text).toBe('Di split a change out of your proposal 1')
})

test('an editorial proposal that met an objection stays a full vote after a split', async () => {
  const club = await newClub()
  const changes = [club.amend(1, { sections: [] }), { ...club.amend(3, { sections: [] }), key: 'swap' }]
  const ref = await club.propose(changes, { editorial: true })
  await club.vote(club.bo, ref, 'object')
  await splitProposal(club.ada, { ...ref, version: 1, key: 'swap' })
  expect(await club.vote(club.cy, ref)).toBe('voting')
})

test.each([
  ['No. It cannot move.', 'Yes. It cannot move.', 'opening Yes or No'],
  ['No, models may move.', 'No models may move.', 'opening Yes or No'],
  ['It cannot move.', 'It can move.', 'a negation'],
  ['It does move.', 'It doesn’t move.', 'a negation'],
  ['That is legal.', 'That is illegal.', 'a negation'],
  ['Es zählt als ein Treffer.', 'Es zählt als kein Treffer.', 'a negation'],
  ['It hits on 4+.', 'It hits on 5+.', 'a number'],
  ['Roll two dice.', 'Roll three dice.', 'a number'],
  ['Wirf zweimal.', 'Wirf dreimal.', 'a number'],
  ['Roll D6 + 1.', 'Roll D6 - 1.', 'a number'],
  ['Units are hit.', 'Units are unable to hit.', 'a negation'],
  ['Roll before moving.', 'Roll after moving.', 'when or to what'],
  ['Halve it, rounding up.', 'Halve it, rounding down.', 'its opposite'],
  ['Fear is ignored.', 'Fear is applied.', 'its opposite'],
  ['The unit failed the test.', 'The unit passed the test.', 'its opposite'],
  ['It may charge.', 'It must charge.', 'allowed or required'],
])('“%s” to “%s” needs a full vote', async (before, after, cause) => {
  const club = await newClub()
  await club.enact(club.amend(3, before))
  await expect(club.propose(club.amend(3, after), { editorial: true })).rejects.toMatchObject(refusal('invalid', cause))
})

test('a typing error beside a negation and a number is still editorial', async () => {
  const club = await newClub()
  await club.enact(club.amend(3, "no. It can't mvoe 4 inchs."))
  const ref = await club.propose(club.amend(3, 'No. It **can’t** move 4 inches.'), { editorial: true })
  expect(await club.vote(club.bo, ref)).toBe('enacted')
})

test('a verdict that contradicts the answer’s first word gets a warning', async () => {
  const club = await newClub()
  const warningsOf = async (answer) => (await club.read(await club.propose(club.amend(3, answer)))).warnings
  expect(await warningsOf('**No**, never.')).toMatchObject([{ message: expect.stringContaining('begins with “No”') }])
  expect(await warningsOf('No potter is barred.')).toEqual([])
})

test('struck-out words can be commented on, in the answer and in the sources', async () => {
  const club = await newClub()
  const ref = await club.propose({ ...club.amend(3, { answer: 'Yes, always.', citations: [] }), key: 'swap' })
  const comment = (passage) =>
    addComment(club.bo, { ...ref, text: 'Keep this.', passage: { change: 'swap', ...passage } })
  await comment({ quote: 'the market step' })
  await comment({ quote: 'page 20' })
  await expect(comment({ quote: 'the market step', suggestion: 'x' })).rejects.toMatchObject(
    refusal('invalid', 'struck out'),
  )
  await expect(comment({ quote: 'the harbour' })).rejects.toMatchObject(refusal('invalid', 'do not have those words'))
  expect((await club.read(ref)).discussion.map(({ passage }) => [passage.field, passage.isStruck])).toEqual([
    ['answer', true],
    ['citations', true],
  ])
})

test('a proposal from before the council joined goes to each member as they join, and keeps their votes', async () => {
  const club = await newClub()
  for (const member of [club.bo, club.cy, club.di]) await club.assign(member)
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  const { path } = await invite(OPERATOR, { email: 'eve@mail.example', ruleset: club.ruleset, roles: ['council'] })
  const { id } = await redeemLink(path.split('/').at(-1), { name: 'Eve', password: 'a long enough password' })
  const eve = { kind: 'person', id }
  expect((await readInbox(eve)).items[0].text).toContain('Your vote is wanted')
  expect(await club.vote(eve, ref)).toBe('voting')

  for (const member of [club.bo, club.cy]) await club.assign(member, 'council')
  expect((await readInbox(club.cy)).items[0].text).toContain('Your vote is wanted')
  expect(await club.vote(club.cy, ref)).toBe('enacted')
  expect((await club.read(ref)).vote.voters.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Eve'])
  expect((await readInbox(club.bo)).items.map(({ text }) => text).join()).not.toContain('is wanted')
})

test('so does one that was returned only because too few could vote', async () => {
  const club = await newClub()
  for (const member of [club.cy, club.di]) await club.assign(member)
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  expect(await club.vote(club.bo, ref)).toBe('returned')
  await club.assign(club.cy, 'council')
  await club.carry(ref)
})

test('a ruleset that cannot be published to does not stop the sweep of the others', async () => {
  const clubs = [
    await newClub({ waitingHours: 1 }),
    await newClub({ waitingHours: 1 }),
    await newClub({ waitingHours: 1 }),
  ]
  const refs = []
  for (const club of clubs) {
    refs.push(await club.propose(club.amend(3, 'Yes, always.')))
    for (const voter of [club.bo, club.cy]) await club.vote(voter, refs.at(-1))
  }
  await db().$executeRawUnsafe(
    `ALTER TABLE "Revision" ADD CONSTRAINT broken CHECK ("rulingId" <> '${clubs[1].id(3)}') NOT VALID`,
  )
  onTestFinished(() => db().$executeRaw`ALTER TABLE "Revision" DROP CONSTRAINT broken`)
  await sweep(new Date(Date.now() + 2 * 3_600_000))
  const states = await Promise.all(clubs.map(async (club, index) => (await club.read(refs[index])).state))
  expect(states).toEqual(['enacted', 'voting', 'enacted'])
})
