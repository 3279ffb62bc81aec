import { DAY_MS, lastDayOf } from '../dates/days'
import { decidedOn, type Ruling, type View } from '../ledger/view'
import { labels } from '../messages/message'
import { citationUses } from '../precedent/listings'
import type { Publication } from '../register/items'

export const AGES = labels('age.', ['recent', 'years', 'decade', 'decades', 'older', 'unknown'])
export type Age = keyof typeof AGES

export const WAITS = labels('wait.', ['days', 'weeks', 'months', 'longer'])
export type Wait = keyof typeof WAITS

/** By the date decided. A year or a month counts from its end, so no ruling is made older than it is known to be. */
export function ageOf(ruling: Ruling, now: Date): Age {
  const decided = decidedOn(ruling)
  if (!decided) return 'unknown'
  const years = (now.getTime() - Date.parse(lastDayOf(decided))) / DAY_MS / 365.25
  return years < 1 ? 'recent' : years < 5 ? 'years' : years < 10 ? 'decade' : years < 20 ? 'decades' : 'older'
}

export function waitOf(since: string | Date, now: Date): Wait {
  const days = (now.getTime() - new Date(since).getTime()) / DAY_MS
  return days < 7 ? 'days' : days < 30 ? 'weeks' : days < 90 ? 'months' : 'longer'
}

export interface PageLoad {
  publication: Publication
  page: number
  /** The current rulings that cite it. */
  count: number
}

export function mostCitedPages(view: View, limit: number): PageLoad[] {
  const loads = [...citationUses(view).cited].flatMap(([id, citing]) => {
    const counts = new Map<number, number>()
    for (const pages of citing.values())
      for (const page of new Set(pages)) counts.set(page, (counts.get(page) ?? 0) + 1)
    const publication = view.register.publications.get(id) as Publication
    return [...counts].map(([page, count]) => ({ publication, page, count }))
  })
  return loads.sort((a, b) => b.count - a.count || a.page - b.page).slice(0, limit)
}
