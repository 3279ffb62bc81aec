import { expect, test } from 'vitest'
import { saveSummary } from '@/lib/server/drafting/save-summary'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { confirmFlag, dismissFlag, restoreFlag } from '@/lib/server/review/settle-flag'
import { readDiff } from '@/lib/server/voting/read-diff'
import { reviewingClub } from '../support/review'

const reaffirm = (club) => ({ kind: 'reaffirm', ruling: club.id(3) })
const flagOf = (club) => ({ ruleset: club.ruleset, ruling: club.id(3), flag: `erratum:${club.id('E1')}` })

test.each([
  ['a reaffirmation', reaffirm, {}],
  ['an amendment', (club) => club.amend(3, 'Yes, always.'), {}],
  ['an amendment, by an erratum of long ago', (club) => club.amend(3, 'Yes, always.'), { date: '2004' }],
])('a flag raised during the vote on %s outlasts it, and the next vote closes it', async (_, change, fields) => {
  const club = await reviewingClub()
  const ref = await club.propose(change(club))
  await club.vote(club.bo, ref)
  await club.enact(club.erratum([20], fields))
  expect((await readDiff(club.cy, { ...ref, version: 1 })).closes).toEqual([])
  expect(await club.vote(club.cy, ref)).toBe('enacted')
  expect(await club.flags()).toEqual({ 3: 'erratum' })
  await club.enact(reaffirm(club))
  expect(await club.flags()).toEqual({})
})

test('readers still see such a flag as under review, and one that the voters saw is closed beside it', async () => {
  const club = await reviewingClub()
  await club.enact(club.erratum([20], { title: 'Seen' }))
  const ref = await club.propose(reaffirm(club))
  await club.enact(club.erratum([20], { title: 'Unseen' }))
  for (const id of ['E1', 'E2']) await confirmFlag(club.ada, { ...flagOf(club), flag: `erratum:${club.id(id)}` })
  await club.carry(ref)
  expect((await club.view()).rulings.get(club.id(3)).underReview.map(({ cause }) => cause.id)).toEqual([club.id('E2')])
  expect(await club.flags()).toEqual({ 3: 'erratum' })
})

test('an old cause that comes back during the vote is unseen too', async () => {
  const club = await reviewingClub()
  await club.enact(club.erratum([20]))
  await dismissFlag(club.ada, { ...flagOf(club), reason: 'Unrelated.' })
  const ref = await club.propose(reaffirm(club))
  await restoreFlag(club.ada, flagOf(club))
  await club.carry(ref)
  expect(await club.flags()).toEqual({ 3: 'erratum' })
})

test('a new ruling is flagged by an erratum that was published during its vote', async () => {
  const club = await reviewingClub()
  const ref = await club.propose({
    kind: 'create',
    wording: { answer: 'Yes.', citations: [{ text: 'Rulebook page 33' }] },
  })
  await club.enact(club.erratum([33]))
  await club.carry(ref)
  expect(await club.flags()).toEqual({ 4: 'erratum' })
})

test('“changed since you voted” has a change whose words are the same, if it now closes a flag', async () => {
  const club = await reviewingClub()
  const ref = await club.propose(reaffirm(club))
  await club.enact(club.erratum([20]))
  await saveSummary(club.ada, { ...ref, reason: 'Still so.' })
  await submitProposal(club.ada, ref)
  expect(await readDiff(club.bo, { ...ref, version: 2, since: 1 })).toMatchObject({
    changes: { total: 1 },
    closes: { length: 1 },
  })
})
