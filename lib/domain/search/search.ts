import { resolveCitation } from '../citations/resolve'
import type { Erratum, Ruling, View } from '../ledger/view'
import { type Page, pageOf } from '../paging'
import { isOfAuthority, rulingsByPage } from '../precedent/listings'
import { errataOn } from '../precedent/relations'
import type { Authority } from '../register/items'
import { toPlainText } from '../richtext/plain-text'
import { headline } from '../rulings/content'
import type { Match, RulingIndex, Subject } from './ruling-index'
import { type MarkedText, markWords, snippet } from './snippet'

export const MAX_QUERY_LENGTH = 500

export interface Query {
  text: string
  authority?: Authority
  includeRetired?: boolean
  page?: unknown
  size: number
}

interface Hit<Found extends Subject> {
  subject: Found
  headline: MarkedText[]
  snippet: MarkedText[]
}

/** Where a query that is an id or a citation leads. */
export type Jump = { kind: 'ruling' | 'erratum'; id: string } | { kind: 'publication'; id: string; pages: number[] }

export interface Results {
  jump: Jump | null
  hits: Page<Hit<Ruling> & { ruling: Ruling }>
  /** Errata belong to no authority, so a query for one finds none. */
  errata: Page<Hit<Erratum>>
  /** Both, in one order. */
  all: Page<Hit<Subject>>
  /** The best match of all, if it was left out for being superseded. */
  superseded: Ruling | null
}

export function search(view: View, index: RulingIndex, query: Query): Results {
  const text = query.text.slice(0, MAX_QUERY_LENGTH).trim()
  const jump = jumpFor(view, text)
  const found = (jump ? matchesAt(view, jump) : index.find(view, text)).filter(({ subject }) =>
    isRuling(subject) ? isOfAuthority(view, subject, query.authority) : !query.authority,
  )
  const showsRetired = query.includeRetired || jump?.kind === 'ruling'
  const matches = found.filter(
    ({ subject }) => showsRetired || !isRuling(subject) || subject.content.status.state === 'current',
  )
  const hitsOf = <Found extends Subject>(fits: (subject: Subject) => subject is Found): Page<Hit<Found>> => {
    const page = pageOf(
      matches.filter(({ subject }) => fits(subject)),
      query.page,
      query.size,
    )
    return { ...page, items: page.items.map(toHit) as Hit<Found>[] }
  }
  const best = found.map(({ subject }) => subject).find(isRuling)
  const hits = hitsOf(isRuling)
  return {
    jump,
    superseded: !showsRetired && best?.content.status.state === 'superseded' ? best : null,
    hits: { ...hits, items: hits.items.map((hit) => ({ ...hit, ruling: hit.subject })) },
    errata: hitsOf((subject): subject is Erratum => !isRuling(subject)),
    all: hitsOf((subject): subject is Subject => Boolean(subject)),
  }
}

function isRuling(subject: Subject): subject is Ruling {
  return 'content' in subject
}

function jumpFor(view: View, text: string): Jump | null {
  const number = new RegExp(String.raw`^(?:${view.prefix}[\s-]?|#)?(E?\d+)$`, 'i').exec(text)?.[1]
  const id = `${view.prefix}-${number?.toUpperCase()}`
  if (view.rulings.has(id)) return { kind: 'ruling', id }
  if (view.errata.has(id)) return { kind: 'erratum', id }

  const { publication, pages } = resolveCitation(view.register, text)
  return publication && pages.length > 0 ? { kind: 'publication', id: publication.id, pages } : null
}

function matchesAt(view: View, jump: Jump): Match[] {
  const subjects =
    jump.kind === 'publication'
      ? [
          ...errataOn(view, [{ publication: view.register.publications.get(jump.id) ?? null, pages: jump.pages }]),
          ...rulingsByPage(view, jump.id).flatMap(({ page, ruling }) =>
            jump.pages.includes(page ?? -1) ? ruling : [],
          ),
        ]
      : [view.rulings.get(jump.id) ?? view.errata.get(jump.id) ?? []].flat()
  return [...new Set(subjects)].map((subject) => ({ subject, terms: [] }))
}

function toHit({ subject, terms }: Match): Hit<Subject> {
  const matched = new Set(terms)
  const [title, text] = isRuling(subject)
    ? [headline(subject.content), toPlainText(subject.content.answer)]
    : [subject.title, subject.text]
  return { subject, headline: markWords(title, matched), snippet: snippet(text, matched) }
}
