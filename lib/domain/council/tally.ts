import type { Ballot } from '../ledger/council-decision'
import type { Policy } from '../ledger/policy'

/** A ballot that someone else recorded can hold up publication, so that its member has time to contest it. */
interface Contestable extends Ballot {
  contestableUntil?: Date | null
}

/** One person's unbroken time on the council. */
export interface Seat {
  person: string
  seat: string
}

/** What is fixed when a version is submitted. */
export interface Poll {
  policy: Policy
  editorial: boolean
  electorate: Seat[]
  submittedAt: Date
  /** The day, in UTC, before which it is not published. */
  notBefore?: string | null
  /** Whoever joins the council can vote on it too, so it waits for them when too few can vote. */
  awaitsCouncil?: boolean
}

export interface Tally<Vote extends Ballot = Ballot> {
  /** `waiting` has the votes to carry, but its waiting period has not ended, or its day has not come. */
  outcome: 'open' | 'waiting' | 'carried' | 'returned'
  /** The day that the proposal names is what it waits for longest. */
  isHeldForItsDay: boolean
  /** The electorate, less those who have left the council. */
  voters: string[]
  /** Each voter's latest vote. */
  counted: Vote[]
  approvals: number
  objections: number
  /** The approvals that it takes to carry, as the objections stand. */
  needed: number
  /** Whether one approval still does: an objection turns an editorial proposal into a full vote for good. */
  editorial: boolean
  tooFewVoters: boolean
  earliest: Date
  /** The voters who can still contest what a meeting's record says of them, and whom publication waits for. */
  mayContest: string[]
}

/** The council, less the authors unless the policy lets them vote. */
export function electorateOf(council: Seat[], authors: string[], policy: Policy): Seat[] {
  return council.filter(({ person }) => policy.authorsMayVote || !authors.includes(person))
}

/** Counts all the `votes` that were cast on a version, given oldest first. `council` is the council today. */
export function tally<Vote extends Contestable>(poll: Poll, votes: Vote[], council: Seat[], now: Date): Tally<Vote> {
  const voters = poll.electorate
    .filter(({ seat }) => council.some((member) => member.seat === seat))
    .map(({ person }) => person)
  const valid = votes.filter((vote) => voters.includes(vote.person))
  const counted = [...new Map(valid.map((vote) => [vote.person, vote])).values()]
  const approvals = counted.filter((vote) => vote.choice === 'approve').length
  const objections = counted.filter((vote) => vote.choice === 'object').length

  const editorial = poll.editorial && !valid.some((vote) => vote.choice === 'object')
  const quorum = editorial ? 1 : poll.policy.quorum
  const majority = Math.floor(voters.length / 2) + 1
  const needed = objections > 0 ? Math.max(quorum, majority) : quorum
  const contestable = counted.filter(({ contestableUntil }) => contestableUntil && now < contestableUntil)
  const waitingEnds = poll.submittedAt.getTime() + poll.policy.waitingHours * 3_600_000
  const embargoEnds = poll.notBefore ? Date.parse(poll.notBefore) : 0
  const earliest = new Date(
    Math.max(waitingEnds, embargoEnds, ...contestable.map((vote) => Number(vote.contestableUntil))),
  )
  const isEmbargoed = now.getTime() < embargoEnds
  const mustWait = isEmbargoed || ((poll.policy.waitingHours > 0 || contestable.length > 0) && now < earliest)

  const tooFewVoters = voters.length < quorum
  const allHaveVoted = voters.length > 0 && counted.length === voters.length && !(poll.awaitsCouncil && tooFewVoters)
  let outcome: Tally['outcome'] = 'open'
  if (approvals >= needed) outcome = mustWait ? 'waiting' : 'carried'
  else if (objections >= majority || allHaveVoted) outcome = 'returned'

  const mayContest = contestable.map(({ person }) => person)
  const isHeldForItsDay = isEmbargoed && earliest.getTime() === embargoEnds
  const counts = { voters, counted, approvals, objections, needed }
  return { outcome, ...counts, editorial, tooFewVoters, earliest, isHeldForItsDay, mayContest }
}
