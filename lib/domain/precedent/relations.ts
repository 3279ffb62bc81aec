import type { Excerpt } from '../citations/excerpt'
import { type ResolvedCitation, resolveCitation } from '../citations/resolve'
import { append, indexBy } from '../index-by'
import { RulingMap } from '../ledger/ruling-map'
import { tellStory } from '../ledger/story'
import { type Erratum, perView, perWording, type Ruling, type View } from '../ledger/view'
import type { Publication } from '../register/items'
import { findItem, liveItems } from '../register/lookup'
import type { Wording } from '../rulings/content'
import { numberInId } from '../rulings/ids'

export interface Cited extends ResolvedCitation {
  /** Set if it pins a passage. If it also has no publication, it cites evidence. */
  excerpt: (Excerpt & { id: string }) | null
}

const resolved = perWording(({ register }, { citations, sections, authority }) =>
  citations.map(({ text }): Cited => {
    const { publication, pages } = resolveCitation(register, text, sections, authority)
    return { text, publication, pages, excerpt: null }
  }),
)

export function citationsOf(view: View, wording: Wording): Cited[] {
  return resolved(view, wording).map((cited, index) => {
    const id = wording.citations[index]?.excerpt
    return id ? { ...cited, excerpt: { id, text: null, speaker: null, ...view.excerpts.get(id) } } : cited
  })
}

export function bookOf(view: View, erratum: Pick<Erratum, 'publication'>): Publication | undefined {
  return findItem(view.register.publications, erratum.publication ?? '')
}

const errataByPage = perView((view) =>
  indexBy(view.errata.values(), (erratum) => erratum.pages.map((page) => `${bookOf(view, erratum)?.id} ${page}`)),
)

/** The errata on pages that the citations name, in order of id. */
export function errataOn(view: View, citations: Pick<ResolvedCitation, 'publication' | 'pages'>[]): Erratum[] {
  const found = citations.flatMap(({ publication, pages }) =>
    pages.flatMap((page) => (publication && errataByPage(view).get(`${publication.id} ${page}`)) ?? []),
  )
  return [...new Set(found)].sort((a, b) => numberInId(a.id) - numberInId(b.id))
}

export interface Backlink {
  type: Wording['links'][number]['type'] | 'superseded-by'
  from: Ruling
}

const backlinkIndex = perView((view) => {
  const index = new Map<string, Backlink[]>()
  for (const from of view.rulings instanceof RulingMap ? view.rulings.linking() : view.rulings.values()) {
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

/** The publications that have errata, in the register's order, each with its errata by page. */
export const errataByBook = perView((view) => {
  const byBook = indexBy(view.errata.values(), (erratum) => [bookOf(view, erratum)?.id])
  return liveItems(view.register.publications).flatMap((publication) => {
    const errata = byBook.get(publication.id)?.sort((a, b) => (a.pages[0] ?? 0) - (b.pages[0] ?? 0))
    return errata ? { publication, errata } : []
  })
})
