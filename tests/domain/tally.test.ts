import { expect, test } from 'vitest'
import { electorateOf, tally } from '@/lib/domain/council/tally'
import { DEFAULT_POLICY } from '@/lib/domain/ledger/policy'

const CHOICES = { '+': 'approve', '-': 'object', '0': 'abstain' }
const seats = (names) => [...names].map((person) => ({ person, seat: person }))
const submittedAt = new Date('2020-01-01T00:00Z')

/** `votes` reads like "a+ b- c0". */
function count(voters, votes, { council = voters, editorial = false, hours = 0, ...policy } = {}) {
  const ballots = votes
    .split(' ')
    .filter(Boolean)
    .map(([person, sign]) => ({ person, choice: CHOICES[sign] }))
  const poll = { policy: { ...DEFAULT_POLICY, ...policy }, editorial, electorate: seats(voters), submittedAt }
  return tally(poll, ballots, seats(council), new Date(submittedAt.getTime() + hours * 3_600_000))
}

test.each([
  ['below the quorum', 'abc', 'a+', {}, 'open'],
  ['the quorum and no objection', 'abcde', 'a+ b+', {}, 'carried'],
  ['an abstention is no approval', 'abc', 'a+ b0', {}, 'open'],
  ['the quorum, an objection and no majority', 'abcde', 'c- a+ b+', {}, 'open'],
  ['exactly half is no majority', 'abcd', 'c- a+ b+', {}, 'open'],
  ['a majority overrides an objection', 'abcde', 'c- a+ b+ d+', {}, 'carried'],
  ['a majority is still held to the quorum', 'abcde', 'e- a+ b+ c+', { quorum: 4 }, 'open'],
  ['half object', 'abcd', 'a- b-', {}, 'open'],
  ['more than half object', 'abc', 'a- b-', {}, 'returned'],
  ['all have voted and it has not carried', 'abc', 'a+ b0 c0', {}, 'returned'],
  ['the latest vote counts', 'abcde', 'a- b+ a+', {}, 'carried'],
  ['voting twice is one vote', 'abc', 'a+ a+', {}, 'open'],
  ['an outsider’s vote is none', 'abc', 'a+ z+', { council: 'abcz' }, 'open'],
  ['a leaver’s approval goes with them', 'abcd', 'a+ b+', { council: 'bcd' }, 'open'],
  ['a leaver’s objection goes with them', 'abcde', 'c- a+ b+', { council: 'abde' }, 'carried'],
  ['editorial takes one approval', 'abc', 'a+', { editorial: true }, 'carried'],
  ['an objection makes editorial a full vote', 'abc', 'b- a+', { editorial: true }, 'open'],
  ['and it stays one', 'abc', 'b- b0 a+', { editorial: true }, 'open'],
  ['inside the waiting period', 'ab', 'a+ b+', { waitingHours: 48, hours: 47.9 }, 'waiting'],
  ['at its end', 'ab', 'a+ b+', { waitingHours: 48, hours: 48 }, 'carried'],
  ['a one-person club', 'a', 'a+', { quorum: 1 }, 'carried'],
  ['nobody to vote', '', '', {}, 'open'],
])('%s', (_, voters, votes, options, outcome) => {
  expect(count(voters, votes, options).outcome).toBe(outcome)
})

test('too few can vote when the voters cannot reach the quorum', () => {
  expect(
    [count('a', ''), count('ab', ''), count('a', '', { editorial: true })].map((result) => result.tooFewVoters),
  ).toEqual([true, false, false])
})

test('authors are left out of the electorate unless the policy lets them vote', () => {
  expect(electorateOf(seats('abc'), ['b'], DEFAULT_POLICY)).toEqual(seats('ac'))
  expect(electorateOf(seats('abc'), ['b'], { ...DEFAULT_POLICY, authorsMayVote: true })).toEqual(seats('abc'))
})
