import { resolveCitation } from '../citations/resolve'
import type { Ruling, View } from '../ledger/view'
import { type Page, pageOf } from '../paging'
import { isOfAuthority, rulingsByPage } from '../precedent/listings'
import type { Authority } from '../register/items'
import { toPlainText } from '../richtext/plain-text'
import { headline } from '../rulings/content'
import type { Match, RulingIndex } from './ruling-index'
import { type MarkedText, markWords, snippet } from './snippet'

export const MAX_QUERY_LENGTH = 500

export interface Query {
  text: string
  authority?: Authority
  includeRetired?: boolean
  page?: unknown
  size: number
}

interface Hit {
  ruling: Ruling
  headline: MarkedText[]
  snippet: MarkedText[]
}

/** Where a query that is an id or a citation leads. */
export type Jump = { kind: 'ruling' | 'erratum'; id: string } | { kind: 'publication'; id: string; pages: number[] }

export interface Results {
  jump: Jump | null
  hits: Page<Hit>
  /** The best match of all, if it was left out for being superseded. */
  superseded: Ruling | null
}

export function search(view: View, index: RulingIndex, query: Query): Results {
  const text = query.text.slice(0, MAX_QUERY_LENGTH).trim()
  const jump = jumpFor(view, text)
  const all = (jump ? matchesAt(view, jump) : index.find(view, text)).filter(({ ruling }) =>
    isOfAuthority(view, ruling, query.authority),
  )
  const matches =
    query.includeRetired || jump?.kind === 'ruling'
      ? all
      : all.filter(({ ruling }) => ruling.content.status.state === 'current')
  const page = pageOf(matches, query.page, query.size)
  const [best] = all
  const superseded = best !== matches[0] && best?.ruling.content.status.state === 'superseded' ? best.ruling : null
  return { jump, superseded, hits: { ...page, items: page.items.map(toHit) } }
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
  const rulings =
    jump.kind === 'publication'
      ? rulingsByPage(view, jump.id).flatMap(({ page, ruling }) => (jump.pages.includes(page ?? -1) ? ruling : []))
      : [view.rulings.get(jump.id) ?? []].flat()
  return [...new Set(rulings)].map((ruling) => ({ ruling, terms: [] }))
}

function toHit({ ruling, terms }: Match): Hit {
  const matched = new Set(terms)
  return {
    ruling,
    headline: markWords(headline(ruling.content), matched),
    snippet: snippet(toPlainText(ruling.content.answer), matched),
  }
}
