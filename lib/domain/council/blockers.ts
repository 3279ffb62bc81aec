import type { Policy } from '../ledger/policy'
import { type Message, msg, t } from '../messages/message'
import { may, type Rights, whyNot } from '../permissions'
import { counted, listed } from '../text'
import type { Tally } from './tally'

/** What still stands between a version and publication, in sentences. */
export function describeBlockers(tally: Tally, nameOf: (person: string) => string): string[] {
  if (tally.outcome === 'waiting') {
    const time = msg('council.utc', { earliest: tally.earliest.toISOString().slice(0, 16).replace('T', ' at ') })
    const sentences = [t('council.votesPublishedWhen', { time })]
    if (tally.mayContest.length > 0) {
      const names = listed(tally.mayContest.map(nameOf))
      sentences.push(t('council.untilThenCan', { names }))
    }
    return sentences
  }
  if (tally.tooFewVoters) return [describeTooFew(tally)]

  const sentences = [
    t('council.itNeeds', {
      needed: counted(tally.needed - tally.approvals, tally.approvals ? t('council.moreApproval') : 'approval'),
    }),
  ]
  const objectors = tally.counted.filter((vote) => vote.choice === 'object').map((vote) => nameOf(vote.person))
  if (objectors.length > 0) {
    const verb = objectors.length === 1 ? 'objects' : 'object'
    sentences.push(t('council.soMoreThan', { objectors: listed(objectors), verb, count: tally.voters.length }))
  }
  const silent = tally.voters.filter((person) => !tally.counted.some((vote) => vote.person === person))
  if (silent.length > 0) sentences.push(t('council.yetToVote', { list: listed(silent.map(nameOf)) }))
  return sentences
}

/** Why a version goes back to its authors. */
export function describeReturn(tally: Tally): string {
  if (tally.objections * 2 > tally.voters.length) return t('council.moreThanHalf')
  if (tally.tooFewVoters) return describeTooFew(tally)
  return t('council.everyoneVotedGot', { approvals: tally.approvals, count: tally.needed })
}

function describeTooFew({ voters, needed }: Tally): string {
  const who = voters.length === 0 ? 'nobody' : t('council.onlyMembers', { count: voters.length })
  return t('council.tooFewCan', { count: needed, who }) + t('council.askAdminAdd') + t('council.ifAdminLowers')
}

export function writingCostsVote(rights: Rights, policy: Policy): boolean {
  return may(rights, 'vote') && !policy.authorsMayVote
}

/** What to ask before this member starts a draft, if anything. */
export function warningBeforeDraft(rights: Rights, policy: Policy): string | undefined {
  return writingCostsVote(rights, policy)
    ? t('council.startItAnyway', { writingCostsVote: t('council.writingCostsVote') })
    : undefined
}

/** Why this person has no vote on a version, or null if they have one. */
export function whyNoVote(rights: Rights, person: string, authors: string[], tally: Tally): Message | null {
  const isVoter = tally.voters.includes(person)
  if (may(rights, 'vote') && isVoter) return null
  if (authors.includes(person)) return msg('council.youWroteSome')
  return whyNot(rights, 'vote') ?? msg('council.youJoinedCouncil')
}
