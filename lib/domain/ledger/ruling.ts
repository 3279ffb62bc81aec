import { isEqual } from '../canonical-json'
import type { Cause } from '../review/cause'
import type { Content, Verdict, Wording } from '../rulings/content'
import type { Entry, Moment, NewRevision } from './entry'

export interface Ruling {
  id: string
  revision: number
  content: Content
  /** When the ledger recorded the first revision, and the latest. */
  firstRecordedAt: string
  recordedAt: string
  /** Whether it came from an existing archive, without a vote. */
  adopted: boolean
  /** The day of the council's latest full decision on it. */
  lastReviewed: string | null
  /** That decision, unless it only recorded what the ruling says was decided earlier. */
  affirmed: Moment | null
  /** When its status last changed, and its verdict. */
  statusChanged: Moment | null
  verdictChanged: (Moment & { from: Verdict | null }) | null
  /** The sequence since which it has relied on each ruling that it relies on. */
  reliesSince: Record<string, number>
  /** The confirmed flags. Readers see them until the council decides. */
  underReview: { cause: Cause; confirmed: Moment }[]
  /** The sequence of each ledger entry that revised or reaffirmed it. */
  entries: number[]
  /** Its place in each of its sections: rulings stand in the order in which they were filed there. */
  places: Record<string, number>
}

export function isCurrent(ruling: Ruling): boolean {
  return ruling.content.status.state === 'current'
}

export function reviseRuling(
  before: Ruling | undefined,
  { ruling: id, number, content }: NewRevision,
  { sequence, recordedAt, statement }: Entry,
  nextPlace: (section: string) => number,
): Ruling {
  const moment = { sequence, recordedAt }
  const isFullVote = statement.decision !== undefined && !statement.decision.editorial
  const isReview = isFullVote && !(before && changesLinksAlone(before.content, content))
  const isBackdated = !before && !recordedAt.startsWith(content.decided ?? '')
  const places = new Map(Object.entries(before?.places ?? {}))
  return {
    id,
    revision: number,
    content,
    firstRecordedAt: before?.firstRecordedAt ?? recordedAt,
    recordedAt,
    adopted: before?.adopted ?? statement.kind === 'adoption',
    lastReviewed: isReview ? recordedAt.slice(0, 10) : (before?.lastReviewed ?? null),
    affirmed: isReview && !isBackdated ? moment : (before?.affirmed ?? null),
    statusChanged: before?.content.status.state === content.status.state ? before.statusChanged : moment,
    verdictChanged:
      before && before.content.verdict !== content.verdict
        ? { ...moment, from: before.content.verdict }
        : (before?.verdictChanged ?? null),
    reliesSince: Object.fromEntries(reliedOn(content).map((other) => [other, before?.reliesSince[other] ?? sequence])),
    underReview: isReview || content.status.state !== 'current' ? [] : (before?.underReview ?? []),
    entries: [...(before?.entries ?? []), sequence],
    places: Object.fromEntries(content.sections.map((section) => [section, places.get(section) ?? nextPlace(section)])),
  }
}

export function reaffirmRuling(ruling: Ruling, { sequence, recordedAt }: Moment): Ruling {
  return {
    ...ruling,
    lastReviewed: recordedAt.slice(0, 10),
    affirmed: { sequence, recordedAt },
    underReview: [],
    entries: [...new Set([...ruling.entries, sequence])],
  }
}

/** A vote on a ruling's links is no review of what it says. */
export function changesLinksAlone(before: Wording, after: Wording): boolean {
  return isEqual({ ...before, ...after, links: before.links }, before)
}

function reliedOn({ links }: Wording): string[] {
  return links.flatMap(({ type, ruling }) => (type === 'relies-on' ? ruling : []))
}
