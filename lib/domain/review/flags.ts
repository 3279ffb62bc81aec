import { lastDayOf } from '../dates/days'
import type { Moment } from '../dates/moment'
import type { Trace } from '../ledger/numbering'
import { type Cause, causeKey } from '../ledger/review-cause'
import { isCurrent, lastToSee } from '../ledger/ruling'
import { wordingKey } from '../ledger/term-history'
import { perView, type Ruling, type View } from '../ledger/view'
import { citationUses, currentRulings } from '../precedent/listings'
import { citationsOf, endOfSuccession, linkingRulings } from '../precedent/relations'
import { outdatedSides, sameLinks } from '../precedent/sameness'
import type { Publication, Term } from '../register/items'
import { findItem, findItems } from '../register/lookup'
import { standingOf } from '../register/standing'
import type { RichText } from '../richtext/nodes'
import { inRuleOrder } from '../rule-numbers'
import { rulingsOnTerm } from '../terms/recognise'
import { impactOn, placeOfErratum } from './impact'

/** Flags are derived from the view, so the order of imports does not matter and a new alias corrects them too. */
export interface Flag {
  ruling: Ruling
  cause: Cause
  /** When the ledger recorded the cause. */
  raised: Moment
  isConfirmed: boolean
}

/** A dismissal holds for a cause that the ledger recorded up to `sequence`. A later one raises the flag again. */
export interface Dismissal {
  ruling: string
  cause: string
  sequence: number
}

/** The flags that wait for an archivist or the council, by ruling, in order of id. */
export function openFlags(view: View, dismissals: readonly Dismissal[]): Map<Ruling, Flag[]> {
  const dismissed = new Map(dismissals.map(({ ruling, cause, sequence }) => [`${ruling} ${cause}`, sequence]))
  const isOpen = ({ ruling, cause, raised, isConfirmed }: Flag): boolean =>
    isConfirmed || raised.sequence > (dismissed.get(`${ruling.id} ${causeKey(cause)}`) ?? 0)
  const open = [...allFlags(view)].map(([ruling, flags]) => [ruling, flags.filter(isOpen)] as const)
  return new Map(open.filter(([, flags]) => flags.length > 0))
}

/** Gives all flags, also dismissed ones. A confirmed flag stays until the council decides, even if its cause has gone. */
export const allFlags = perView((view) => {
  const flags = new Map(currentRulings(view).map((ruling) => [ruling, new Map<string, Flag>()]))
  for (const flag of [
    ...errataFlags(view),
    ...termFlags(view),
    ...ruleFlags(view),
    ...standingFlags(view),
    ...samenessFlags(view),
    ...retiredTwinFlags(view),
    ...relianceFlags(view),
  ])
    flags.get(flag.ruling)?.set(causeKey(flag.cause), { ...flag, isConfirmed: false })
  for (const [ruling, byCause] of flags) {
    for (const { cause, confirmed } of ruling.underReview) {
      const { raised = confirmed } = byCause.get(causeKey(cause)) ?? {}
      byCause.set(causeKey(cause), { ruling, cause, raised, isConfirmed: true })
    }
  }
  return new Map([...flags].flatMap(([ruling, byCause]) => (byCause.size > 0 ? [[ruling, [...byCause.values()]]] : [])))
})

/** Names a flag across a ruleset. A cause that arises anew gives a new stamp. */
export function flagStamp({ ruling, cause, raised }: Flag): string {
  return `${ruling.id} ${causeKey(cause)} ${raised.sequence}`
}

export function rulingOfStamp(stamp: string): string {
  return stamp.slice(0, stamp.indexOf(' '))
}

/** Since when the oldest of a ruling's flags has waited. */
export function flaggedSince(flags: readonly Flag[]): string {
  const times = flags.map(({ ruling, raised }) => [ruling.firstRecordedAt, raised.recordedAt].sort()[1] ?? '')
  return times.sort()[0] ?? ''
}

/**
 * Whether a ruling is known to have been decided or reaffirmed after something happened. Where the date of that is
 * not known, it was no later than when the ledger recorded it. Dates that overlap prove nothing, and nor does a vote
 * that was already open when it came up. `key` is that of the flag that it would raise.
 */
export function isDecidedSince(ruling: Ruling, key: string, recorded: Moment, date: string | null = null): boolean {
  const { content } = ruling
  const affirmed = lastToSee(ruling.affirmed, key, recorded)
  if (affirmed && affirmed.sequence >= recorded.sequence) return true
  const latest = date ? lastDayOf(date) : recorded.recordedAt.slice(0, 10)
  return [affirmed?.recordedAt.slice(0, 10), content.decided].some((day) => day && day > latest)
}

type Raised = Omit<Flag, 'isConfirmed'>

function errataFlags(view: View): Raised[] {
  return [...view.errata.values()].flatMap((erratum) => {
    const place = placeOfErratum(view, erratum)
    const source = { kind: 'erratum', id: erratum.id, book: place.publication?.name ?? '' } as const
    const { direct, downstream } = impactOn(view, place)
    return [...direct, ...downstream].flatMap(({ ruling, touch }) =>
      flagUnlessDecided(ruling, { ...source, ...touch }, erratum.recorded, erratum.date),
    )
  })
}

function termFlags(view: View): Raised[] {
  return [...view.termHistories].flatMap(([id, history]) => {
    const term = findItem(view.register.terms, id)
    const latest = history.findLast(({ isReworded }) => isReworded)
    if (term?.id !== id || !latest) return []
    return rulingsOnTerm(view, term).about.flatMap((ruling): Raised[] => {
      const former = textRuledOn(view, ruling, term)
      const hasChanged = former && term.text && wordingKey(former) !== wordingKey(term.text)
      return hasChanged ? [{ ruling, raised: latest.replaced, cause: { kind: 'term', id, name: term.name } }] : []
    })
  })
}

/** The text that a term had before the first rewording that a ruling is not known to follow. */
export function textRuledOn(view: View, ruling: Ruling, { id }: Term): RichText | undefined {
  const history = view.termHistories.get(id) ?? []
  const key = causeKey({ kind: 'term', id })
  const seen = history.findLastIndex(({ replaced, date }) => isDecidedSince(ruling, key, replaced, date))
  return history.slice(seen + 1).find(({ isReworded }) => isReworded)?.text
}

function ruleFlags(view: View): Raised[] {
  const books = findItems(
    view.register.publications,
    view.numberings.map(({ publication }) => publication),
  )
  return books.flatMap((book) =>
    [...(citationUses(view).cited.get(book.id)?.keys() ?? [])].flatMap((ruling): Raised[] => {
      const traces = changedRules(view, ruling, book)
      const [latest] = traces.flatMap(({ changedIn }) => changedIn ?? []).sort((a, b) => b.sequence - a.sequence)
      if (!latest) return []
      const numbers = (isRemoved: boolean): string[] =>
        inRuleOrder(traces.flatMap(({ written, today }) => ((today === null) === isRemoved ? written : [])))
      const changes = { printing: latest.name, reworded: numbers(false), removed: numbers(true) }
      const raised = { sequence: latest.sequence, recordedAt: latest.recordedAt }
      return [{ ruling, raised, cause: { kind: 'rule', id: book.id, book: book.name, ...changes } }]
    }),
  )
}

/**
 * The rules of a book that a ruling cites, and that were reworded or removed since it was decided. The printing's own
 * date does not count: a council that imports it late has been citing the earlier one until then.
 */
export function changedRules(view: View, ruling: Ruling, book: Publication): Trace[] {
  const key = causeKey({ kind: 'rule', id: book.id })
  return citationsOf(view, ruling.content, ruling)
    .flatMap(({ publication, traces = [] }) => (publication === book ? traces : []))
    .filter(({ changedIn }) => changedIn && !isDecidedSince(ruling, key, changedIn))
}

/** Oldest first, so that a publication's latest shift is the one that stays. */
function standingFlags(view: View): Raised[] {
  return view.shifts.flatMap(({ before, after, ...raised }) => {
    const publication = findItem(view.register.publications, after.id)
    if (!publication) return []
    const hasLapsed = (page: number | null): boolean => {
      const standing = standingOf(after, page)
      const isNew = standing !== standingOf(before, page)
      return isNew && standing !== 'current' && standing === standingOf(publication, page)
    }
    return [...(citationUses(view).cited.get(publication.id) ?? [])].flatMap(([ruling, cited]): Raised[] => {
      const pages = cited.pages.filter(hasLapsed)
      if (!(cited.pages.length > 0 ? pages.length > 0 : hasLapsed(null))) return []
      const standing = standingOf(after, pages[0] ?? null)
      const cause: Cause = { kind: 'standing', id: publication.id, book: publication.name, pages, standing }
      return flagUnlessDecided(ruling, cause, raised)
    })
  })
}

function relianceFlags(view: View): Raised[] {
  return currentRulings(view).flatMap((ruling) =>
    Object.entries(ruling.reliesSince).flatMap(([id, since]): Raised[] => {
      const { content, statusChanged, verdictChanged } = view.rulings.get(id) as Ruling
      const { state } = content.status
      if (state !== 'current' && statusChanged)
        return flagUnlessDecided(ruling, { kind: 'retired', id, state }, statusChanged)
      if (!verdictChanged || verdictChanged.sequence <= since) return []
      const { from, ...raised } = verdictChanged
      return flagUnlessDecided(ruling, { kind: 'verdict', id, from, to: content.verdict }, raised)
    }),
  )
}

function samenessFlags(view: View): Raised[] {
  return sameLinks(view).flatMap((link) =>
    outdatedSides(link).flatMap(
      ({ ruling, other, raised }): Raised => ({ ruling, raised, cause: { kind: 'reworded', id: other.id } }),
    ),
  )
}

/** What overtook one of two same rulings has most likely overtaken the other, unless that one is its successor. */
function retiredTwinFlags(view: View): Raised[] {
  const pairs = [...linkingRulings(view)].flatMap((ruling) =>
    Object.keys(ruling.sameSince ?? {}).map((id) => [ruling, view.rulings.get(id) ?? ruling]),
  )
  return pairs.flatMap((pair) => {
    const ruling = pair.find(isCurrent)
    const retired = pair.find((side) => !isCurrent(side))
    const state = retired?.content.status.state ?? 'current'
    if (!ruling || !retired?.statusChanged || state === 'current' || endOfSuccession(view, retired) === ruling)
      return []
    return flagUnlessDecided(ruling, { kind: 'retired', id: retired.id, state, isSame: true }, retired.statusChanged)
  })
}

function flagUnlessDecided(ruling: Ruling, cause: Cause, raised: Moment, date?: string | null): Raised[] {
  return isDecidedSince(ruling, causeKey(cause), raised, date) ? [] : [{ ruling, raised, cause }]
}
