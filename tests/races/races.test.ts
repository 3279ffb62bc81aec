import { beforeAll, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { invite } from '@/lib/server/members/invite'
import { redeemLink } from '@/lib/server/members/redeem-link'
import { removeMember } from '@/lib/server/members/remove-member'
import { castVote } from '@/lib/server/voting/cast-vote'
import { sweep } from '@/lib/server/voting/sweep'
import { checkChain, file, newClub, newPerson, OPERATOR } from '../support/club'
import { FAQ } from '../support/faq'

const ROUNDS = 15

const approve = (voter, ref) => castVote(voter, { ...ref, version: 1, choice: 'approve' }).then(({ state }) => state)

/** Each outcome, or the code of its refusal. Any other error fails the test. */
const together = async (...attempts) =>
  (
    await Promise.all(
      attempts.map((attempt) =>
        attempt.catch((error) => (error.name === 'Refusal' ? error.code : Promise.reject(error))),
      ),
    )
  ).sort()

beforeAll(async () => {
  const backends = await Promise.all(
    [1, 2].map(() => db().$queryRaw`SELECT pg_backend_pid() AS pid FROM pg_sleep(0.2)`),
  )
  if (backends[0][0].pid === backends[1][0].pid)
    throw new Error('These tests need a PostgreSQL server: run "npm run test:postgres".')
})

test('two simultaneous deciding votes give one revision', async () => {
  const club = await newClub()
  for (let round = 1; round <= ROUNDS; round++) {
    const ref = await club.propose(club.amend(3, `Round ${round}.`))
    await approve(club.bo, ref)
    expect(await together(approve(club.cy, ref), approve(club.di, ref))).toEqual(['conflict', 'enacted'])
    expect(await db().revision.count({ where: { rulingId: club.id(3) } })).toBe(round + 1)
  }
  await checkChain(club.ruleset)
})

test('two simultaneous first votes do not miss each other', async () => {
  const club = await newClub()
  for (let round = 1; round <= ROUNDS; round++) {
    const ref = await club.propose(club.amend(3, `Round ${round}.`))
    expect(await together(approve(club.bo, ref), approve(club.cy, ref))).toEqual(['enacted', 'voting'])
  }
})

test('of two proposals on one base that are decided at once, one applies', async () => {
  const club = await newClub({ quorum: 1 })
  for (let round = 1; round <= ROUNDS; round++) {
    const [a, b] = [await club.propose(club.amend(3, `A ${round}.`)), await club.propose(club.amend(3, `B ${round}.`))]
    expect(await together(approve(club.bo, a), approve(club.cy, b))).toEqual(['conflict', 'enacted'])
    expect((await club.ruling(3)).revision).toBe(round + 1)
  }
})

test('an edit submitted during the deciding vote is never what that vote publishes', async () => {
  const club = await newClub({ quorum: 1 })
  for (let round = 1; round <= ROUNDS; round++) {
    const ref = await club.propose(club.amend(3, `Voted ${round}.`))
    await club.edit(ref, { answer: 'Unseen.' })
    expect(await together(submitProposal(club.ada, ref), approve(club.bo, ref))).toContain('conflict')
    expect((await club.ruling(3)).answer.text).not.toBe('Unseen.')
  }
})

test('two sweeps publish once, and two imports adopt once', async () => {
  const club = await newClub({ quorum: 1, waitingHours: 1 })
  await approve(club.bo, await club.propose(club.amend(3, 'Later.')))
  await together(...[1, 2].map(() => sweep(new Date(Date.now() + 7_200_000))))
  expect((await club.ruling(3)).revision).toBe(2)

  const adopt = () =>
    importFiles(OPERATOR, { ruleset: 'raced', files: [file(FAQ)], adopt: true }).then(({ changes }) => changes.created)
  expect(await together(adopt(), adopt())).toEqual([0, 3])
})

test('two admins cannot remove each other, and a link cannot be used twice', async () => {
  const [a, b] = [await newPerson('A', true), await newPerson('B', true)]
  expect(await together(removeMember(a, { person: b.id }), removeMember(b, { person: a.id }))).toEqual([
    'unauthenticated',
    undefined,
  ])

  const token = (await invite(OPERATOR, { email: 'once@mail.example', admin: true })).path.split('/').at(-1)
  const redeem = () => redeemLink(token, { name: 'Once', password: 'long enough to use' }).then(() => 'joined')
  expect(await together(redeem(), redeem())).toEqual(['joined', 'not-found'])
})
