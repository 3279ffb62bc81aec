import { resolveCitation } from '../citations/resolve'
import { publicationsCalled } from '../citations/short-title'
import { findOriginal } from '../ledger/translations'
import type { View } from '../ledger/view'
import { isPinpointed, type Locator, locatorOf, sharedPart } from '../locator'
import { takePages } from '../pages'
import { rulingsByPlace } from '../precedent/listings'
import { errataOn } from '../precedent/relations'
import { numberingsOf, traceRules } from '../precedent/rule-traces'
import { liveItems } from '../register/lookup'
import { termSoughtAs } from '../terms/find-term'
import type { Searchable } from './analyse'

/** Where a query that is an id or a citation leads. */
export type Jump = { kind: 'ruling' | 'erratum'; id: string } | ({ kind: 'publication'; id: string } & Locator)

/** Reads "WHFB6-42", "#42", "ruling 42", "no. 42", "E3" or "42" as an id. */
export function idIn(view: View, text: string): string | null {
  if (!/\d$/.test(text)) return null
  const lead = String.raw`${view.prefix}[\s-]?|#|(?:ruling|no\.?|nr\.?) ?`
  const number = new RegExp(`^(?:${lead})?([EH]?\\d+)$`, 'i').exec(text)?.[1]
  return number ? `${view.prefix}-${number.toUpperCase()}` : null
}

/** Gives the places that a query names: one, or several if it gives pages and its book is open. A question names none. */
export function placesNamed(view: View, text: string): Jump[] {
  const id = idIn(view, text) ?? ''
  if (view.rulings.has(id)) return [{ kind: 'ruling', id }]
  if (view.errata.has(id)) return [{ kind: 'erratum', id }]

  if (!/\d/.test(text)) return []
  const cited = resolveCitation(view.register, text)
  const { publication, pages } = cited
  const place = locatorOf({ pages, rules: traceRules(numberingsOf(view, publication), cited).rules })
  return publication && isPinpointed(place)
    ? [{ kind: 'publication', id: publication.id, ...place }]
    : pagesOfBooks(view, text)
}

/** For "page 112" with no book, or with a title as players shorten it, which may be a term's name in any language. */
function pagesOfBooks({ register }: View, text: string): Jump[] {
  const { pages, rest } = takePages(text)
  if (pages.length === 0) return []
  const titles = [rest, termSoughtAs(register, rest.trim())?.name ?? '']
  const called = titles.map((title) => publicationsCalled(register, title)).find(({ length }) => length > 0)
  const books = rest.trim() === '' ? liveItems(register.publications) : (called ?? [])
  return books.map(({ id }) => ({ kind: 'publication', id, pages }))
}

/** Gives what is at a place: for pages or rules, their errata and then the rulings that cite them. */
export function subjectsAt(view: View, jump: Jump): Searchable[] {
  if (jump.kind !== 'publication') return [findOriginal(view, jump.id) ?? []].flat()
  const errata = errataOn(view, [{ ...jump, publication: view.register.publications.get(jump.id) ?? null }])
  const rulings = rulingsByPlace(view, jump.id).flatMap(({ place, ruling }) =>
    isPinpointed(sharedPart(place, jump)) ? ruling : [],
  )
  return [...errata, ...new Set(rulings)]
}
