import { spellingOf } from '../citations/resolve'
import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import { perView, type Ruling, type View } from '../ledger/view'
import type { Locator } from '../locator'
import { joinLocators, NOWHERE } from '../locator'
import { memoise } from '../memoise'
import type { Authority, Section } from '../register/items'
import { findItem, liveItems } from '../register/lookup'
import { outline, sectionPath } from '../register/sections'
import { compareRules } from '../rule-numbers'
import { nameKey } from '../text'
import { citationsOf } from './relations'

/** A ruling where it stands in the FAQ. One in several sections is listed in each. */
export interface Listing {
  ruling: Ruling
  /** Outermost first; empty for a ruling in no section. */
  path: Section[]
}

export const currentRulings = perView((view) => [...view.rulings.values()].filter(isCurrent))

const readingOrder = perView((view): Listing[] => {
  const filed = new Map<Section | undefined, Map<Ruling, number>>()
  for (const ruling of currentRulings(view)) {
    const places = Object.entries(ruling.places)
    for (const [id, place] of places.length > 0 ? places : [['', 0] as const]) {
      const section = findItem(view.register.sections, id)
      filed.set(section, (filed.get(section) ?? new Map()).set(ruling, place))
    }
  }
  return [...outline(view.register).map((entry) => entry.section), undefined].flatMap((section) => {
    const path = section ? sectionPath(view.register, section.id) : []
    return [...(filed.get(section) ?? [])].sort(([, a], [, b]) => a - b).map(([ruling]) => ({ ruling, path }))
  })
})

export function authorityOf(view: View, { content }: Pick<Ruling, 'content'>): Authority | undefined {
  return findItem(view.register.authorities, content.authority)
}

export function isOfAuthority(view: View, ruling: Ruling, authority: Authority | undefined): boolean {
  return !authority || authorityOf(view, ruling) === authority
}

/** The current rulings in reading order; a section includes those below it. */
export function listFaq(view: View, filter: { section?: Section; authority?: Authority }): Listing[] {
  return readingOrder(view).filter(
    ({ ruling, path }) =>
      (!filter.section || path.includes(filter.section)) && isOfAuthority(view, ruling, filter.authority),
  )
}

/** The current rulings that are filed in one section itself, in their order there. */
const filedIn = perView((view) =>
  memoise((section: Section): Ruling[] => {
    const { sections } = view.register
    const ids = [...sections.keys()].filter((id) => findItem(sections, id) === section)
    const placed: [Ruling, number][] = []
    for (const ruling of view.rulings.values()) {
      const id = ids.findLast((some) => some in ruling.places)
      if (id !== undefined && isCurrent(ruling)) placed.push([ruling, ruling.places[id] as number])
    }
    return placed.sort(([, a], [, b]) => a - b).map(([ruling]) => ruling)
  }),
)

/** Gives a current ruling's neighbours in reading order, as it stands in the first of its sections. */
export function beforeAndAfter(view: View, ruling: Ruling): { previous?: Ruling; next?: Ruling } {
  const section = findItem(view.register.sections, ruling.content.sections[0] ?? '')
  // Ordering the whole FAQ is slow, so it is done only for a ruling at either end of its section.
  const near = section ? filedIn(view)(section) : []
  const place = near.indexOf(ruling)
  if (place > 0 && place < near.length - 1) return { previous: near[place - 1], next: near[place + 1] }
  const all = readingOrder(view)
  const at = all.findIndex((listing) => listing.ruling === ruling && listing.path.at(-1) === section)
  if (at < 0) return {}
  const isOther = (listing: Listing): boolean => listing.ruling !== ruling
  return { previous: all.slice(0, at).findLast(isOther)?.ruling, next: all.slice(at + 1).find(isOther)?.ruling }
}

export interface SectionCount {
  section: Section
  depth: number
  count: number
}

/** Every section, with the number of distinct current rulings in it or below it. */
export function countSections(view: View, authority?: Authority): SectionCount[] {
  const listings = indexBy(listFaq(view, { authority }), ({ path }) => path)
  const countIn = (section: Section): number => new Set(listings.get(section)?.map(({ ruling }) => ruling)).size
  return outline(view.register).map((entry) => ({ ...entry, count: countIn(entry.section) }))
}

/** The authorities that have current rulings, in order of precedence. */
export const countAuthorities = perView((view) =>
  liveItems(view.register.authorities)
    .map((authority) => {
      const rulings = currentRulings(view).filter((ruling) => isOfAuthority(view, ruling, authority))
      return { authority, count: rulings.length }
    })
    .filter(({ count }) => count > 0),
)

export function countCurrent(view: View): number {
  return currentRulings(view).length
}

export interface Uses {
  /** By publication id: each citing ruling, with all that it cites there. */
  cited: Map<string, Map<Ruling, Locator>>
  /** The other citations, by their spelling without the pages. */
  unresolved: Map<string, { text: string; rulings: Ruling[] }>
}

/** What the current rulings cite. */
export const citationUses = perView((view): Uses => {
  const uses: Uses = { cited: new Map(), unresolved: new Map() }
  const spell = memoise((text: string) => ({ name: spellingOf(text), key: nameKey(spellingOf(text)) }))
  for (const ruling of currentRulings(view)) {
    for (const citation of citationsOf(view, ruling.content, ruling)) {
      const { text, publication, excerpt } = citation
      if (publication) {
        const citing = uses.cited.get(publication.id) ?? new Map<Ruling, Locator>()
        const earlier = citing.get(ruling)
        uses.cited.set(publication.id, citing.set(ruling, earlier ? joinLocators(earlier, citation) : citation))
      } else if (!excerpt) {
        const { name, key } = spell(text)
        const spelling = uses.unresolved.get(key) ?? { text: name, rulings: [] }
        if (spelling.rulings.at(-1) !== ruling) spelling.rulings.push(ruling)
        uses.unresolved.set(key, spelling)
      }
    }
  }
  return uses
})

/** Whether the game is one whose rulings cite pages. A card game's do not, and its screens then speak of none. */
export const citesPages = perView((view) =>
  [...citationUses(view).cited.values()].some((citing) => [...citing.values()].some(({ pages }) => pages.length > 0)),
)

/** A ruling at one page or one rule that it cites, or at neither. */
export interface Placed {
  place: Locator
  ruling: Ruling
}

/** The rulings that cite a publication: by rule, then by page, and last those that give neither. */
export function rulingsByPlace(view: View, id: string): Placed[] {
  const rows = [...(citationUses(view).cited.get(id) ?? [])].flatMap(([ruling, { pages, rules = [] }]) => {
    const places = [...rules.map((rule) => ({ pages: [], rules: [rule] })), ...pages.map((page) => ({ pages: [page] }))]
    return (places.length > 0 ? places : [NOWHERE]).map((place): Placed => ({ place, ruling }))
  })
  const pageOf = ({ place }: Placed): number => (place.rules ? -1 : (place.pages[0] ?? Number.MAX_SAFE_INTEGER))
  return rows.sort((a, b) => pageOf(a) - pageOf(b) || compareRules(a.place.rules?.[0] ?? '', b.place.rules?.[0] ?? ''))
}
