import { DAY_MS, lastDayOf } from '../dates/days'
import { indexBy } from '../index-by'
import { decidedOn, type Ruling, type View } from '../ledger/view'
import { labels } from '../messages/message'
import { citationUses } from '../precedent/listings'
import type { Publication } from '../register/items'

export const AGES = labels('age.', ['recent', 'years', 'decade', 'decades', 'older', 'unknown'])
export type Age = keyof typeof AGES

export const WAITS = labels('wait.', ['days', 'weeks', 'months', 'longer'])
export type Wait = keyof typeof WAITS

/** The years that each age is under, and the days that each wait is under. */
const AGE_LIMITS = { recent: 1, years: 5, decade: 10, decades: 20 }
const WAIT_LIMITS = { days: 7, weeks: 30, months: 90 }

function bandOf<Band extends string>(amount: number, limits: Record<Band, number>): Band | undefined {
  return (Object.keys(limits) as Band[]).find((band) => amount < limits[band])
}

/** Gives the age of a ruling's date. A year or a month counts from its end, so no ruling is made older than it is known to be. */
export function ageOf(ruling: Ruling, now: Date): Age {
  const decided = decidedOn(ruling)
  if (!decided) return 'unknown'
  const years = (now.getTime() - Date.parse(lastDayOf(decided))) / DAY_MS / 365.25
  return bandOf(years, AGE_LIMITS) ?? 'older'
}

export function waitOf(since: string | Date, now: Date): Wait {
  return bandOf((now.getTime() - new Date(since).getTime()) / DAY_MS, WAIT_LIMITS) ?? 'longer'
}

export interface PageLoad {
  publication: Publication
  page: number
  /** The current rulings that cite it. */
  count: number
}

export function mostCitedPages(view: View, limit: number): PageLoad[] {
  const loads = [...citationUses(view).cited].flatMap(([id, citing]) => {
    const byPage = indexBy(citing.values(), ({ pages }) => pages)
    const publication = view.register.publications.get(id) as Publication
    return [...byPage].map(([page, { length: count }]) => ({ publication, page, count }))
  })
  return loads.sort((a, b) => b.count - a.count || a.page - b.page).slice(0, limit)
}
