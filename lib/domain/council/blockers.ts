import type { Policy } from '../ledger/policy'
import { may, type Rights, whyNot } from '../permissions'
import { counted, listed } from '../text'
import type { Tally } from './tally'

/** What still stands between a version and publication, in sentences. */
export function describeBlockers(tally: Tally, nameOf: (person: string) => string): string[] {
  if (tally.outcome === 'waiting') {
    const time = `${tally.earliest.toISOString().slice(0, 16).replace('T', ' at ')} UTC`
    const sentences = [
      `It has the votes. It is published when the waiting period ends, on ${time}, unless the votes change.`,
    ]
    if (tally.mayContest.length > 0) {
      const names = listed(tally.mayContest.map(nameOf))
      sentences.push(`Until then ${names} can contest the meeting’s record, or vote here to end the wait sooner.`)
    }
    return sentences
  }
  if (tally.tooFewVoters) return [describeTooFew(tally)]

  const sentences = [
    `It needs ${counted(tally.needed - tally.approvals, tally.approvals ? 'more approval' : 'approval')}.`,
  ]
  const objectors = tally.counted.filter((vote) => vote.choice === 'object').map((vote) => nameOf(vote.person))
  if (objectors.length > 0) {
    const verb = objectors.length === 1 ? 'objects' : 'object'
    sentences.push(`${listed(objectors)} ${verb}, so more than half of the ${tally.voters.length} voters must approve.`)
  }
  const silent = tally.voters.filter((person) => !tally.counted.some((vote) => vote.person === person))
  if (silent.length > 0) sentences.push(`Yet to vote: ${listed(silent.map(nameOf))}.`)
  return sentences
}

/** Why a version goes back to its authors. */
export function describeReturn(tally: Tally): string {
  if (tally.objections * 2 > tally.voters.length) return 'More than half of the voters objected.'
  if (tally.tooFewVoters) return describeTooFew(tally)
  return `Everyone voted, and it got ${tally.approvals} of the ${counted(tally.needed, 'approval')} that it needed.`
}

function describeTooFew({ voters, needed }: Tally): string {
  const who = voters.length === 0 ? 'nobody' : `only ${counted(voters.length, 'member')}`
  return (
    `Too few can vote: it needs ${counted(needed, 'approval')}, and ${who} can vote on it. ` +
    'Ask an admin to add council members, and it goes to them by itself. ' +
    'If the admin lowers the quorum or lets authors vote instead, submit it again.'
  )
}

export const WRITING_COSTS_VOTE = 'You are on the council, and cannot vote on a proposal that you write.'

export function writingCostsVote(rights: Rights, policy: Policy): boolean {
  return may(rights, 'vote') && !policy.authorsMayVote
}

/** What to ask before this member starts a draft, if anything. */
export function warningBeforeDraft(rights: Rights, policy: Policy): string | undefined {
  return writingCostsVote(rights, policy) ? `${WRITING_COSTS_VOTE} Start it anyway?` : undefined
}

/** Why this person has no vote on a version, or null if they have one. */
export function whyNoVote(rights: Rights, person: string, authors: string[], tally: Tally): string | null {
  const isVoter = tally.voters.includes(person)
  if (may(rights, 'vote') && isVoter) return null
  if (authors.includes(person)) return 'You wrote some of this version’s text, so you cannot vote on it.'
  return whyNot(rights, 'vote') ?? 'You joined the council after this version was submitted, so you cannot vote on it.'
}
