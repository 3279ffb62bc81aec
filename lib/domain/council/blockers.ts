import { describeDate } from '../dates/describe-date'
import type { Policy } from '../ledger/policy'
import { type Message, msg, say, t } from '../messages/message'
import { may, type Rights, whyNot } from '../permissions'
import { listed } from '../text'
import type { Tally } from './tally'

/** What still stands between a version and publication, in sentences. */
export function describeBlockers(tally: Tally, nameOf: (person: string) => string): string[] {
  if (tally.outcome === 'waiting') {
    const [day, time] = tally.earliest.toISOString().slice(0, 16).split('T')
    if (tally.isHeldForItsDay) return [t('council.votesPublishedOnDay', { day: describeDate(day ?? '') })]
    const sentences = [t('council.votesPublishedWhen', { day, time })]
    const names = listed(tally.mayContest.map(nameOf))
    return tally.mayContest.length > 0 ? [...sentences, t('council.untilThenCan', { names })] : sentences
  }
  if (tally.tooFewVoters) return [say(tooFew(tally))]

  const sentences = [t('council.itNeeds', { count: tally.needed - tally.approvals, hasSome: tally.approvals > 0 })]
  const objectors = tally.counted.filter((vote) => vote.choice === 'object').map((vote) => nameOf(vote.person))
  if (objectors.length > 0)
    sentences.push(
      t('council.objected', { names: listed(objectors), count: objectors.length, voters: tally.voters.length }),
    )
  const silent = tally.voters.filter((person) => !tally.counted.some((vote) => vote.person === person))
  if (silent.length > 0) sentences.push(t('council.yetToVote', { names: listed(silent.map(nameOf)) }))
  return sentences
}

/** Why a version goes back to its authors. */
export function describeReturn(tally: Tally): Message {
  if (tally.objections * 2 > tally.voters.length) return msg('council.moreThanHalf')
  if (tally.tooFewVoters) return tooFew(tally)
  return msg('council.everyoneVotedGot', { approvals: tally.approvals, count: tally.needed })
}

function tooFew({ voters, needed }: Tally): Message {
  return msg('council.tooFewCan', { needed, voters: voters.length })
}

export function writingCostsVote(rights: Rights, policy: Policy): boolean {
  return may(rights, 'vote') && !policy.authorsMayVote
}

/** What to ask before this member starts a draft, if anything. */
export function warningBeforeDraft(rights: Rights, policy: Policy): string | undefined {
  return writingCostsVote(rights, policy) ? t('council.startItAnyway') : undefined
}

/** Why this person has no vote on a version, or null if they have one. */
export function whyNoVote(rights: Rights, person: string, authors: string[], tally: Tally): Message | null {
  const isVoter = tally.voters.includes(person)
  if (may(rights, 'vote') && isVoter) return null
  if (authors.includes(person)) return msg('council.youWroteSome')
  return whyNot(rights, 'vote') ?? msg('council.youJoinedCouncil')
}
