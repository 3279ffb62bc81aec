import type { Excerpt } from '../citations/excerpt'
import { type ResolvedCitation, resolveCitation } from '../citations/resolve'
import { append, indexBy } from '../index-by'
import { RulingMap } from '../ledger/ruling-map'
import { tellStory } from '../ledger/story'
import { type Erratum, perView, perWording, type Ruling, type View } from '../ledger/view'
import type { Locator } from '../locator'
import { locatorOf } from '../locator'
import type { Publication } from '../register/items'
import { findItem, liveItems } from '../register/lookup'
import { compareRules, ruleAndParents } from '../rule-numbers'
import type { Wording } from '../rulings/content'
import { inOrderOfId } from '../rulings/ids'
import type { TracedRules } from './rule-traces'
import { numberingsOf, traceRules } from './rule-traces'

/** Its `rules` are numbered as they are today. */
export interface Cited extends ResolvedCitation, Partial<TracedRules> {
  /** Set if it pins a passage. If it also has no publication, it cites evidence. */
  excerpt: (Excerpt & { id: string }) | null
}

const resolved = perWording(({ register }, { citations, sections, authority }) =>
  citations.map(({ text }): Cited => ({ ...resolveCitation(register, text, sections, authority), excerpt: null })),
)

/** What a wording cites. Without the ruling that it is of, its rule numbers count as those of the latest printing. */
export function citationsOf(
  view: View,
  wording: Wording,
  ruling?: Pick<Ruling, 'citedSince' | 'entries' | 'adopted'>,
): Cited[] {
  return resolved(view, wording).map((found, index) => {
    const since = ruling?.citedSince?.[found.text]
    // A citation that was added later is younger than the ruling's date.
    const isOriginal = since === ruling?.entries[0]
    const date = isOriginal ? wording.decided : null
    const isUndated = isOriginal && ruling?.adopted && !date
    const cited = found.rules
      ? { ...found, ...traceRules(numberingsOf(view, found.publication), { ...found, since, date, isUndated }) }
      : found
    const id = wording.citations[index]?.excerpt
    return id ? { ...cited, excerpt: { id, text: null, speaker: null, ...view.excerpts.get(id) } } : cited
  })
}

export function bookOf(view: View, erratum: Pick<Erratum, 'publication'>): Publication | undefined {
  return findItem(view.register.publications, erratum.publication ?? '')
}

/** Where an erratum stands in its book, with its rules numbered as they are today. */
export function locationOf(
  view: View,
  erratum: Locator & Pick<Erratum, 'publication' | 'rulesSince' | 'date'>,
): Locator {
  const { pages, rules, rulesSince: since, date } = erratum
  if (!rules) return { pages }
  return locatorOf({
    pages,
    rules: traceRules(numberingsOf(view, bookOf(view, erratum)), { rules, since, date }).rules,
  })
}

const errataByPlace = perView((view) =>
  indexBy(view.errata.values(), (erratum) => {
    const { pages, rules = [] } = locationOf(view, erratum)
    const places = [
      ...pages,
      ...rules.map((rule) => `on ${rule}`),
      ...rules.flatMap(ruleAndParents).map((rule) => `in ${rule}`),
    ]
    return places.map((place) => `${bookOf(view, erratum)?.id} ${place}`)
  }),
)

/** The errata on pages and rules that the citations name, in order of id. */
export function errataOn(view: View, citations: (Locator & Pick<ResolvedCitation, 'publication'>)[]): Erratum[] {
  const found = citations.flatMap(({ publication, pages, rules = [] }) => {
    const places = [
      ...pages,
      ...rules.map((rule) => `in ${rule}`),
      ...rules.flatMap(ruleAndParents).map((rule) => `on ${rule}`),
    ]
    return places.flatMap((place) => (publication && errataByPlace(view).get(`${publication.id} ${place}`)) ?? [])
  })
  return [...new Set(found)].sort(inOrderOfId)
}

export interface Backlink {
  type: Wording['links'][number]['type'] | 'superseded-by'
  from: Ruling
}

/** At least the rulings that have a link or a successor. */
export function linkingRulings({ rulings }: View): Iterable<Ruling> {
  return rulings instanceof RulingMap ? rulings.linking() : rulings.values()
}

const backlinkIndex = perView((view) => {
  const index = new Map<string, Backlink[]>()
  for (const from of linkingRulings(view)) {
    const { links, status } = from.content
    for (const link of links) append(index, link.ruling, { type: link.type, from })
    if (status.state === 'superseded') append(index, status.by.id, { type: 'superseded-by', from })
  }
  return index
})

/** The rulings that link to a ruling or an erratum, or that it superseded. */
export function backlinksTo(view: View, id: string): Backlink[] {
  return backlinkIndex(view).get(id) ?? []
}

export function supersededBy(view: View, id: string): Ruling[] {
  return backlinksTo(view, id).flatMap(({ type, from }) => (type === 'superseded-by' ? from : []))
}

/** Follows supersessions to their end: a current ruling, an obsolete one with its reason, or an erratum. */
export function endOfSuccession(view: View, ruling: Ruling): Ruling | Erratum {
  let last = ruling
  while (last.content.status.state === 'superseded') {
    const { id } = last.content.status.by
    const next = view.rulings.get(id)
    if (!next) return view.errata.get(id) ?? last
    last = next
  }
  return last
}

/** One line on the case behind a ruling: the one that it was written for, else the first that it answered. */
export function storyOf(view: View, id: string, wording: Wording): string | null {
  const stories = [...view.stories.values()].filter(({ ruling }) => ruling === id)
  const story = stories.find(({ wasDecided }) => !wasDecided) ?? stories[0]
  const speakers = new Set(citationsOf(view, wording).flatMap(({ excerpt }) => excerpt?.speaker ?? []))
  return story ? tellStory(story, [...speakers]) : null
}

export interface BookErrata {
  /** Null for the errata that correct only terms. */
  publication: Publication | null
  errata: Erratum[]
}

/** The publications that have errata, in the register's order, each with its errata by page and rule. */
export const errataByBook = perView((view): BookErrata[] => {
  const byBook = indexBy(view.errata.values(), (erratum) => [bookOf(view, erratum)?.id ?? ''])
  const byPlace = (a: Erratum, b: Erratum): number =>
    (a.pages[0] ?? 0) - (b.pages[0] ?? 0) || compareRules(a.rules?.[0] ?? '', b.rules?.[0] ?? '')
  return [...liveItems(view.register.publications), null].flatMap((publication) => {
    const errata = byBook.get(publication?.id ?? '')?.sort(byPlace)
    return errata ? { publication, errata } : []
  })
})
