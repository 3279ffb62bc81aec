import type { Ruling, View } from '../ledger/view'
import { decidedOn } from '../ledger/view'
import { authorityOf } from '../precedent/listings'
import { findItems } from '../register/lookup'
import { outline } from '../register/sections'
import { captionOf } from '../rulings/content'
import { numberInId } from '../rulings/ids'

export const SORT_COLUMNS = ['id', 'question', 'authority', 'section', 'decided', 'reviewed'] as const
export type SortColumn = (typeof SORT_COLUMNS)[number]

const ALPHABET = new Intl.Collator('en', { ignorePunctuation: true, numeric: true })

/** Sorts rulings by a column of the desk's table. Those that have nothing in it come last, in either direction. */
export function sortRulings(view: View, rulings: Ruling[], column: SortColumn, isDescending: boolean): Ruling[] {
  const places = new Map(outline(view.register).map(({ section }, place) => [section.id, place]))
  const cells: Record<SortColumn, (ruling: Ruling) => string | number | null | undefined> = {
    id: ({ id }) => numberInId(id),
    question: ({ content }) => captionOf(content),
    authority: (ruling) => authorityOf(view, ruling)?.position,
    section: ({ content }) => places.get(findItems(view.register.sections, content.sections)[0]?.id ?? ''),
    decided: decidedOn,
    reviewed: ({ lastReviewed }) => lastReviewed,
  }
  const rows = rulings.map((ruling) => ({ ruling, value: cells[column](ruling) ?? null }))
  rows.sort(({ value: a }, { value: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null)
    const order = typeof a === 'number' ? a - Number(b) : ALPHABET.compare(a, String(b))
    return isDescending ? -order : order
  })
  return rows.map(({ ruling }) => ruling)
}
