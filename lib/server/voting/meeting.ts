import { standsAgainst } from '../../domain/council/meeting'
import type { Ballot } from '../../domain/ledger/council-decision'
import type { AnnulmentKind, Meeting, Proposal } from '../db/generated/client'
import { fromJson } from '../db/installation'
import type { Scope } from '../scope'

export interface StandingMeeting extends Meeting {
  isConfirmed: boolean
}

/** The version's records that count, or wait to be confirmed, oldest first. A newer one replaces an unconfirmed one. */
export async function loadMeetings({ tx }: Scope, versionId: string): Promise<StandingMeeting[]> {
  const all = await tx.meeting.findMany({
    where: { versionId },
    orderBy: { recordedAt: 'asc' },
    include: { annulment: true, _count: { select: { votes: true } } },
  })
  return all.flatMap(({ annulment, _count: { votes }, ...meeting }, index) =>
    !annulment && (votes > 0 || index === all.length - 1) ? { ...meeting, isConfirmed: votes > 0 } : [],
  )
}

export async function loadPendingMeeting(scope: Scope, versionId: string): Promise<Meeting | null> {
  return (await loadMeetings(scope, versionId)).find(({ isConfirmed }) => !isConfirmed) ?? null
}

export function ballotsOf({ ballots }: Meeting): Ballot[] {
  return fromJson(ballots)
}

/** The members in a record who have voted since the meeting, and whose ballots in it therefore do not count. */
export async function loadLaterVoters({ tx }: Scope, proposal: Proposal, meeting: Meeting): Promise<string[]> {
  const votes = await tx.vote.findMany({
    where: {
      // Only a meeting that is older than its version can be older than a vote on an earlier one.
      version: meeting.isAttested ? { proposalId: proposal.id } : { id: meeting.versionId },
      OR: [{ meetingId: null }, { meeting: { annulment: null } }],
    },
    include: { meeting: true },
  })
  const later = votes.filter((vote) => vote.castAt > meeting.recordedAt || standsAgainst(vote, meeting.heldOn))
  const others = later.filter((vote) => vote.meetingId !== meeting.id)
  return [...new Set(others.map(({ person }) => person))]
}

/** How this member can take a record back: as its recorder, as a voter in it, or in place of confirming it. */
export function annulmentBy(person: string, meeting: StandingMeeting): AnnulmentKind | null {
  if (person === meeting.recordedBy) return 'withdrawn'
  if (ballotsOf(meeting).some((ballot) => ballot.person === person)) return 'contested'
  return meeting.isConfirmed ? null : 'rejected'
}
