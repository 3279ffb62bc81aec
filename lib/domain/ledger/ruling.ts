import { isEqual } from '../canonical-json'
import type { Moment } from '../dates/moment'
import { findRules } from '../rule-numbers'
import type { Content, Verdict, Wording } from '../rulings/content'
import type { Entry, NewRevision } from './entry'
import { type Cause, causeKey } from './review-cause'
import type { Translated } from './translation'

export interface Ruling extends Translated {
  id: string
  revision: number
  content: Content
  /** When the ledger recorded the first revision, and the latest. */
  firstRecordedAt: string
  recordedAt: string
  /** The sequence of the entry that published the latest revision. */
  revisedIn: number
  /** Whether it came from an existing archive, without a vote. */
  adopted: boolean
  /** The day of the council's latest full decision on it. */
  lastReviewed: string | null
  /** That decision, unless it only recorded what the ruling says was decided earlier. */
  affirmed: Affirmation | null
  /** When its status last changed, and its verdict. */
  statusChanged: Moment | null
  verdictChanged: (Moment & { from: Verdict | null }) | null
  /** When its question, verdict or answer last changed, if ever. */
  reworded?: Moment
  /** The sequence since which it has been linked as the same as each ruling that it is. */
  sameSince?: Record<string, number>
  /** The sequence since which it has relied on each ruling that it relies on. */
  reliesSince: Record<string, number>
  /** The sequence since which it has had each citation that may name a rule. That tells which printing it means. */
  citedSince?: Record<string, number>
  /** The confirmed flags. Readers see them until the council decides. */
  underReview: { cause: Cause; confirmed: Moment }[]
  /** The sequence of each ledger entry that revised or reaffirmed it. */
  entries: number[]
  /** Its place in each of its sections: rulings stand in the order in which they were filed there. */
  places: Record<string, number>
}

export interface Affirmation extends Moment {
  /** What its voters had not seen, with the keys of this ruling's flags. For those, the review before still counts. */
  unseen?: { since: number; keys: string[]; earlier: Affirmation | null }
}

export function isCurrent(ruling: Pick<Ruling, 'content'>): boolean {
  return ruling.content.status.state === 'current'
}

/** Gives a ruling after a revision. `nextPlace` gives its place in a section that it joins. */
export function reviseRuling(
  before: Ruling | undefined,
  { ruling: id, number, content }: NewRevision,
  entry: Entry,
  nextPlace: (section: string) => number,
): Ruling {
  const { sequence, recordedAt, statement } = entry
  const review = reviewBy(entry, id, before)
  const moment = { sequence, recordedAt }
  const isFullVote = statement.decision !== undefined && !statement.decision.editorial
  const isBookkeeping =
    statement.decision?.unreviewed?.includes(id) || (before && changesLinksAlone(before.content, content))
  const isReview = isFullVote && !isBookkeeping
  const isBackdated = !before && !recordedAt.startsWith(content.decided ?? '')
  const underReview = (isReview ? review : before)?.underReview ?? []
  const reworded = before && !saysTheSame(before.content, content) ? moment : before?.reworded
  const places = new Map(Object.entries(before?.places ?? {}))
  return {
    id,
    revision: number,
    content,
    firstRecordedAt: before?.firstRecordedAt ?? recordedAt,
    recordedAt,
    revisedIn: sequence,
    adopted: before?.adopted ?? statement.kind === 'adoption',
    lastReviewed: isReview ? recordedAt.slice(0, 10) : (before?.lastReviewed ?? null),
    affirmed: isReview && !isBackdated ? review.affirmed : (before?.affirmed ?? null),
    statusChanged: before?.content.status.state === content.status.state ? before.statusChanged : moment,
    verdictChanged:
      before && before.content.verdict !== content.verdict
        ? { ...moment, from: before.content.verdict }
        : (before?.verdictChanged ?? null),
    reliesSince: Object.fromEntries(reliedOn(content).map((other) => [other, before?.reliesSince[other] ?? sequence])),
    ...citedSince(content, before, sequence),
    ...sameSince(content, before, sequence),
    ...(reworded && { reworded }),
    ...(before?.translations && { translations: before.translations }),
    underReview: isCurrent({ content }) ? underReview : [],
    entries: [...(before?.entries ?? []), sequence],
    places: Object.fromEntries(content.sections.map((section) => [section, places.get(section) ?? nextPlace(section)])),
  }
}

function citedSince({ citations }: Content, before: Ruling | undefined, sequence: number): Pick<Ruling, 'citedSince'> {
  const texts = citations.map(({ text }) => text).filter((text) => /\d/.test(text) && findRules(text))
  const known = new Map(Object.entries(before?.citedSince ?? {}))
  return texts.length > 0
    ? { citedSince: Object.fromEntries(texts.map((text) => [text, known.get(text) ?? sequence])) }
    : {}
}

function sameSince({ links }: Content, before: Ruling | undefined, sequence: number): Pick<Ruling, 'sameSince'> {
  const ids = links.flatMap(({ type, ruling }) => (type === 'same-as' ? ruling : []))
  return ids.length > 0
    ? { sameSince: Object.fromEntries(ids.map((id) => [id, before?.sameSince?.[id] ?? sequence])) }
    : {}
}

function saysTheSame(before: Wording, after: Wording): boolean {
  return before.question === after.question && before.verdict === after.verdict && isEqual(before.answer, after.answer)
}

export function reaffirmRuling(ruling: Ruling, entry: Entry): Ruling {
  return {
    ...ruling,
    ...reviewBy(entry, ruling.id, ruling),
    lastReviewed: entry.recordedAt.slice(0, 10),
    entries: [...new Set([...ruling.entries, entry.sequence])],
  }
}

/** What a full decision on a ruling settles: every flag but those that its voters had not seen. */
function reviewBy(
  { sequence, recordedAt, statement }: Entry,
  id: string,
  before: Ruling | undefined,
): Pick<Ruling, 'affirmed' | 'underReview'> {
  const unseen = statement.decision?.unseen
  if (!unseen) return { affirmed: { sequence, recordedAt }, underReview: [] }
  const keys = unseen.flags.flatMap(({ ruling, key }) => (ruling === id ? key : []))
  return {
    affirmed: { sequence, recordedAt, unseen: { since: unseen.since, keys, earlier: before?.affirmed ?? null } },
    underReview: before?.underReview.filter(({ cause }) => keys.includes(causeKey(cause))) ?? [],
  }
}

/** The latest review whose voters could have seen the flag with this key, whose cause was recorded then. */
export function lastToSee(affirmed: Affirmation | null, key: string, recorded: Moment): Moment | null {
  if (!affirmed?.unseen) return affirmed
  const { since, keys, earlier } = affirmed.unseen
  const isUnseen = keys.includes(key) || (since < recorded.sequence && recorded.sequence < affirmed.sequence)
  return isUnseen ? lastToSee(earlier, key, recorded) : affirmed
}

/** Whether only the links differ. A vote on those is no review of what a ruling says. */
function changesLinksAlone(before: Wording, after: Wording): boolean {
  return isEqual({ ...before, ...after, links: before.links }, before)
}

function reliedOn({ links }: Wording): string[] {
  return links.flatMap(({ type, ruling }) => (type === 'relies-on' ? ruling : []))
}
