import { DAY_MS, dayOf, firstDayOf } from '../dates/days'
import type { Ballot } from '../ledger/council-decision'

/** How long a named voter has to contest a record that stands on its recorder's word. It covers a weekend away. */
export const CONTEST_DAYS = 3

export interface MeetingRecord {
  /** A year, a month or a day. */
  heldOn: string
  isAttested: boolean
  recordedBy: string
  recordedAt: Date
}

/** A vote on some version of a proposal, cast by the member or taken from a meeting's record. */
export interface DatedVote extends Ballot {
  castAt: Date
  meeting: Pick<MeetingRecord, 'heldOn'> | null
}

/** Whether the meeting was, or by its vague date may have been, on a day before the version was written. */
export function mayPredate(heldOn: string, submittedAt: Date): boolean {
  return firstDayOf(heldOn) < dayOf(submittedAt)
}

/**
 * Whether a member's vote stands against what a meeting's record says of them. On the meeting's own day the order is
 * not known, so the member's own word stands.
 */
export function standsAgainst({ castAt, meeting }: DatedVote, heldOn: string): boolean {
  return meeting ? firstDayOf(meeting.heldOn) > firstDayOf(heldOn) : dayOf(castAt) >= firstDayOf(heldOn)
}

/** Until when a vote from an attested record holds up publication. Null for any other, and for its two witnesses' own. */
export function contestableUntil(
  vote: Ballot & { confirmer: string | null; meeting: MeetingRecord | null },
): Date | null {
  const { person, confirmer, meeting } = vote
  if (!meeting?.isAttested || person === meeting.recordedBy || person === confirmer) return null
  return new Date(meeting.recordedAt.getTime() + CONTEST_DAYS * DAY_MS)
}
