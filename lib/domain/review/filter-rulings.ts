import type { Ruling, View } from '../ledger/view'
import { describePlace } from '../locator'
import { t } from '../messages/message'
import { citationUses, isOfAuthority } from '../precedent/listings'
import { findItem } from '../register/lookup'
import { dueIn } from './due'
import { AGES, ageOf } from './health'

export const STATES = ['current', 'superseded', 'obsolete'] as const

type Filter = Partial<Record<'status' | 'authority' | 'age' | 'due' | 'cites' | 'on', string>>

/** The rulings that a filter asks for, in order of id, with a phrase for each of its conditions. */
export function filterRulings(view: View, query: Filter, now: Date): { rulings: Ruling[]; conditions: string[] } {
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const publication = findItem(view.register.publications, query.cites ?? '')
  const status = STATES.find((state) => state === query.status)
  const { age = '' } = query
  let rulings = [...view.rulings.values()]
  const conditions: string[] = []
  const narrow = (condition: string, fits: (ruling: Ruling) => unknown): void => {
    conditions.push(condition)
    rulings = rulings.filter(fits)
  }
  if (status) narrow(t('review.status', { status }), ({ content }) => content.status.state === status)
  if (authority) narrow(authority.name, (ruling) => isOfAuthority(view, ruling, authority))
  if (Object.hasOwn(AGES, age)) narrow(t('review.age', { age }), (ruling) => ageOf(ruling, now) === age)
  if (query.due) {
    const due = new Set(dueIn(view, now, query.due))
    narrow(t('review.dueReviewOne'), (ruling) => due.has(ruling))
  }
  if (publication) {
    const page = Number(query.on)
    const citing = citationUses(view).cited.get(publication.id)
    const place = describePlace(publication.name, { pages: [page] })
    narrow(t('review.citing', { place }), (ruling) => citing?.get(ruling)?.pages.includes(page))
  }
  return { rulings, conditions }
}
