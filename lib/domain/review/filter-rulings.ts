import { describePlace } from '../ledger/review-cause'
import type { Ruling, View } from '../ledger/view'
import { t } from '../messages/message'
import { citationUses, isOfAuthority } from '../precedent/listings'
import { findItem } from '../register/lookup'
import { dueIn } from './due'
import { AGES, type Age, ageOf } from './health'

export const STATES = ['current', 'superseded', 'obsolete'] as const

type Filter = Partial<Record<'status' | 'authority' | 'age' | 'due' | 'cites' | 'on', string>>

/** The rulings that a filter asks for, in order of id, with a phrase for each of its conditions. */
export function filterRulings(view: View, query: Filter, now: Date): { rulings: Ruling[]; conditions: string[] } {
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const publication = findItem(view.register.publications, query.cites ?? '')
  const [page, due] = [Number(query.on), new Set(query.due ? dueIn(view, now, query.due) : [])]
  const filters: [condition: string | undefined, fits: (ruling: Ruling) => unknown][] = [
    [STATES.find((state) => state === query.status), ({ content }) => content.status.state === query.status],
    [authority?.name, (ruling) => isOfAuthority(view, ruling, authority)],
    [
      Object.hasOwn(AGES, query.age ?? '') ? t('review.age', { value: AGES[query.age as Age].toLowerCase() }) : '',
      (ruling) => ageOf(ruling, now) === query.age,
    ],
    [query.due && t('review.dueReviewOne'), (ruling) => due.has(ruling)],
    [
      publication && t('review.citing', { place: describePlace(publication.name, [page]) }),
      (ruling) =>
        citationUses(view)
          .cited.get(publication?.id ?? '')
          ?.get(ruling)
          ?.includes(page),
    ],
  ]
  const active = filters.filter(([condition]) => condition)
  return {
    rulings: [...view.rulings.values()].filter((ruling) => active.every(([, fits]) => fits(ruling))),
    conditions: active.map(([condition]) => condition ?? ''),
  }
}
