import { type ResolvedCitation, resolveCitation } from '../citations/resolve'
import type { Excerpt } from '../evidence/excerpt'
import { type Erratum, perView, type Ruling, type View } from '../ledger/view'
import { findItem } from '../register/lookup'
import type { Wording } from '../rulings/content'
import { tellStory } from './story'

export interface Cited extends ResolvedCitation {
  /** Of one that pins a passage. With no publication, that makes it a citation of evidence. */
  excerpt: (Excerpt & { id: string }) | null
}

export function citationsOf(view: View, { citations, sections, authority }: Wording): Cited[] {
  return citations.map(({ text, excerpt: id }) => ({
    ...resolveCitation(view.register, text, sections, authority),
    excerpt: id ? { id, text: null, speaker: null, ...view.excerpts.get(id) } : null,
  }))
}

/** The errata on pages that the citations name, in order of id. */
export function errataOn(view: View, citations: ResolvedCitation[]): Erratum[] {
  return [...view.errata.values()].filter((erratum) => {
    const corrected = findItem(view.register.publications, erratum.publication ?? '')
    return citations.some(
      ({ publication, pages }) => publication === corrected && pages.some((page) => erratum.pages.includes(page)),
    )
  })
}

export interface Backlink {
  type: Wording['links'][number]['type'] | 'superseded-by'
  from: Ruling
}

const backlinkIndex = perView((view) => {
  const index = new Map<string, Backlink[]>()
  const add = (id: string, backlink: Backlink): void => void index.set(id, [...(index.get(id) ?? []), backlink])
  for (const from of view.rulings.values()) {
    const { links, status } = from.content
    for (const link of links) add(link.ruling, { type: link.type, from })
    if (status.state === 'superseded') add(status.by.id, { type: 'superseded-by', from })
  }
  return index
})

/** The rulings that link to a ruling or an erratum, or that it superseded. */
export function backlinksTo(view: View, id: string): Backlink[] {
  return backlinkIndex(view).get(id) ?? []
}

export function supersededBy(view: View, id: string): Ruling[] {
  return backlinksTo(view, id)
    .filter((backlink) => backlink.type === 'superseded-by')
    .map((backlink) => backlink.from)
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
