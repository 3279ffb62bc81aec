import { describeBlockers, whyNoVote } from '../../domain/council/blockers'
import type { Choice } from '../../domain/ledger/council-decision'
import type { Policy } from '../../domain/ledger/policy'
import type { Message } from '../../domain/messages/message'
import { actorId } from '../../domain/permissions'
import type { AnnulmentKind, Proposal } from '../db/generated/client'
import { fromJson } from '../db/installation'
import type { NameOf } from '../names'
import { loadVoteCount } from '../proposals/version'
import type { Scope } from '../scope'
import { annulmentBy, ballotsOf, loadLaterVoters, loadMeetings, type StandingMeeting } from './meeting'

export interface VoteReport {
  policy: Policy
  editorial: boolean
  blockers: string[]
  tooFewVoters: boolean
  voters: { person: string; name: string; choice: Choice | null }[]
  /** Why the reader has no vote on the latest version; null if they have one. */
  whyNoVote: Message | null
  /** The latest vote that the reader cast themselves, on whichever version. */
  myVote: { version: number; choice: Choice; counts: boolean } | null
  /** While the vote is open: the records that count or wait to be confirmed, and the one that waits. */
  meetings: MeetingReport[]
  pendingMeeting: MeetingReport | null
}

export interface MeetingReport {
  id: string
  heldOn: string
  minutes: string
  recordedBy: string
  isMine: boolean
  isConfirmed: boolean
  isAttested: boolean
  /** `hasVotedSince` marks a ballot that does not count, because the member's later vote stands. */
  ballots: { name: string; choice: Choice; hasVotedSince: boolean }[]
  /** How the reader could take it back, if they are on the council. */
  annulment: AnnulmentKind | null
}

/** How the vote on a proposal's latest version stands for the reader, with the ids of the votes that count. */
export async function reportVote(
  scope: Scope,
  proposal: Proposal,
  nameOf: NameOf,
): Promise<{ vote: VoteReport; counted: number[] }> {
  const { tx, rights } = scope
  const me = actorId(scope.actor)
  const { version, tally } = await loadVoteCount(scope, proposal)
  const isOpen = proposal.state === 'voting'
  // A vote that someone else recorded does not show that the reader has seen that version.
  const mine = await tx.vote.findFirst({
    where: { person: me, meetingId: null, version: { proposalId: proposal.id } },
    orderBy: { id: 'desc' },
    select: { id: true, choice: true, version: { select: { number: true } } },
  })
  const counted = tally.counted.map((cast) => cast.id)
  const meetings: MeetingReport[] = []
  for (const meeting of isOpen ? await loadMeetings(scope, version.id) : [])
    meetings.push(await reportMeeting(scope, proposal, meeting, nameOf))

  const vote: VoteReport = {
    policy: fromJson(version.policy),
    editorial: tally.editorial,
    blockers: isOpen ? describeBlockers(tally, nameOf) : [],
    tooFewVoters: isOpen && tally.tooFewVoters,
    voters: tally.voters.map((person) => ({
      person,
      name: nameOf(person),
      choice: tally.counted.find((cast) => cast.person === person)?.choice ?? null,
    })),
    whyNoVote: whyNoVote(rights, me, version.authors, tally),
    myVote: mine && { version: mine.version.number, choice: mine.choice, counts: counted.includes(mine.id) },
    meetings,
    pendingMeeting: meetings.find(({ isConfirmed }) => !isConfirmed) ?? null,
  }
  return { vote, counted }
}

async function reportMeeting(
  scope: Scope,
  proposal: Proposal,
  meeting: StandingMeeting,
  nameOf: NameOf,
): Promise<MeetingReport> {
  const { id, heldOn, isConfirmed, isAttested, recordedBy, minutesId } = meeting
  const me = actorId(scope.actor)
  const minutes = await scope.tx.evidence.findUnique({ where: { id: minutesId } })
  const later = await loadLaterVoters(scope, proposal, meeting)
  return {
    id,
    heldOn,
    minutes: new TextDecoder().decode(minutes?.original),
    recordedBy: nameOf(recordedBy),
    isMine: recordedBy === me,
    isConfirmed,
    isAttested,
    ballots: ballotsOf(meeting).map(({ person, choice }) => ({
      name: nameOf(person),
      choice,
      hasVotedSince: later.includes(person),
    })),
    annulment: annulmentBy(me, meeting),
  }
}
