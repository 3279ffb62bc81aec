import type { Ruling, View } from '@/lib/domain/ledger/view'
import { citationUses, isOfAuthority } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { describePlace } from '@/lib/domain/review/cause'
import { dueIn } from '@/lib/domain/review/due'
import { AGES, type Age, ageOf } from '@/lib/domain/review/health'
import type { Query } from '@/lib/web/page'

export const STATES = ['current', 'superseded', 'obsolete'] as const

/** The rulings that an address asks for, in order of id, with a phrase for each of its conditions. */
export function filterRulings(view: View, query: Query): { rulings: Ruling[]; conditions: string[] } {
  const now = new Date()
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const publication = findItem(view.register.publications, query.cites ?? '')
  const [page, due] = [Number(query.on), new Set(query.due ? dueIn(view, now, query.due) : [])]
  const filters: [condition: string | undefined, fits: (ruling: Ruling) => unknown][] = [
    [STATES.find((state) => state === query.status), ({ content }) => content.status.state === query.status],
    [authority?.name, (ruling) => isOfAuthority(view, ruling, authority)],
    [
      Object.hasOwn(AGES, query.age ?? '') ? `age: ${AGES[query.age as Age].toLowerCase()}` : '',
      (ruling) => ageOf(ruling, now) === query.age,
    ],
    [query.due && 'due for review in one section', (ruling) => due.has(ruling)],
    [
      publication && `citing ${describePlace(publication.name, [page])}`,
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
