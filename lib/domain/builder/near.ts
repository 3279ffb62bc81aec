import { indexBy } from '../index-by'
import { boundIds } from '../ledger/builder-state'
import type { View } from '../ledger/view'
import { isWithin } from '../likeness'
import type { Term } from '../register/items'
import { outermostNamings } from '../terms/recognise'
import { thingKey } from '../words/thing-key'
import { termsBoundTo } from './bind'
import type { Catalogues, Placed } from './catalogue'
import { bareName, termsByKey } from './names'
import { perCatalogues } from './per-catalogues'

/** Unbound elements of one name that may be a term. */
export interface NearMatch {
  term: Term
  name: string
  elements: Placed[]
  why: 'spelling' | 'group'
  isLikely: boolean
}

/** The elements that no term is bound to, by the key of their bare name. */
export function unboundByName(view: View, { named }: Catalogues): Map<string, Placed[]> {
  const free = [...named.keys()].filter(({ id }) => termsBoundTo(view, id).length === 0)
  return indexBy(free, (element) => [named.get(element)?.at(-1)])
}

/** A name that is a slip away from a term's, or a group whose name holds another group's, as "Magic Armour Orc" does. */
export const nearMatches = perCatalogues((view, catalogues): NearMatch[] => {
  const byStart = indexBy(termsByKey(view.register), ([key]) => [key[0]])
  const isGroup = ({ id }: Term): boolean =>
    boundIds(view.builder, id).some((own) => catalogues.byId.get(own)?.kind === 'group')
  const matches = [...unboundByName(view, catalogues)].flatMap(([key, all]): NearMatch[] => {
    const name = bareName(all[0]?.name ?? '')
    const slips = key.length >= 11 ? 2 : key.length >= 7 ? 1 : -1
    const spelt = byStart
      .get(key[0] ?? '')
      ?.find(([other]) => Math.abs(other.length - key.length) <= slips && isWithin(key, other, slips))?.[1]
    const groups = all.filter(({ kind }) => kind === 'group')
    const held = groups.length > 0 && !/ and |[&,/]/.test(name) ? outermostNamings(view.register, name) : []
    const holder = held.find(({ term, start, end }) => isGroup(term) && name.slice(start, end).includes(' '))?.term
    const term = spelt ?? holder
    const refused = view.builder.bindings.get(term?.id ?? '')?.refused ?? []
    const elements = (spelt ? all : groups).filter(({ id }) => !refused.includes(id))
    return term && elements.length > 0
      ? [
          {
            term,
            name,
            elements,
            why: spelt ? 'spelling' : 'group',
            isLikely: !spelt || isWithin(key, thingKey(spelt.name), 1),
          },
        ]
      : []
  })
  return matches.sort(
    (a, b) =>
      Number(b.isLikely) - Number(a.isLikely) ||
      b.why.localeCompare(a.why) ||
      a.term.name.localeCompare(b.term.name, 'en'),
  )
})
