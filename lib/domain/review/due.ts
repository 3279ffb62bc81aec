import { append } from '../index-by'
import type { Ruling, View } from '../ledger/view'
import { listFaq } from '../precedent/listings'
import type { Authority, Section } from '../register/items'

/** Stands for a section's id. No item has this one. */
export const NO_SECTION = '-'

/** Whether the council has never reviewed it, or last did so longer ago than the ruleset's interval. */
function isDue({ settings }: View, { lastReviewed }: Ruling, now: Date): boolean {
  if (lastReviewed === null) return true
  const due = new Date(lastReviewed)
  due.setUTCMonth(due.getUTCMonth() + settings.reviewMonths)
  return settings.reviewMonths > 0 && due <= now
}

export interface ReviewProgress {
  /** Null for the rulings that stand in no section. */
  section: Section | null
  /** In reading order. */
  rulings: Ruling[]
  due: Ruling[]
}

/** Each section that has rulings of its own, in reading order. */
export function reviewBySection(view: View, now: Date, authority?: Authority): ReviewProgress[] {
  const members = new Map<Section | null, Ruling[]>()
  for (const { ruling, path } of listFaq(view, { authority })) append(members, path.at(-1) ?? null, ruling)
  return [...members].map(([section, rulings]) => ({
    section,
    rulings,
    due: rulings.filter((ruling) => isDue(view, ruling, now)),
  }))
}

/** Gives the rulings that are due for review, in reading order: in one section, or in all. */
export function dueIn(view: View, now: Date, section?: string, authority?: Authority): Ruling[] {
  const sections = reviewBySection(view, now, authority).filter(
    (progress) => !section || (progress.section?.id ?? NO_SECTION) === section,
  )
  return [...new Set(sections.flatMap(({ due }) => due))]
}

export type ReviewCount = Record<'total' | 'done' | 'proposed' | 'left', number>

/** A ruling in several of the sections counts once. `pending` has the ids of those that are in an open proposal. */
export function countReviewed(sections: ReviewProgress[], pending: ReadonlyMap<string, unknown>): ReviewCount {
  const due = [...new Set(sections.flatMap((progress) => progress.due))]
  const total = new Set(sections.flatMap((progress) => progress.rulings)).size
  const proposed = due.filter(({ id }) => pending.has(id)).length
  return { total, done: total - due.length, proposed, left: due.length - proposed }
}
