import { indexBy } from '../index-by'
import { boundIds } from '../ledger/builder-state'
import type { View } from '../ledger/view'
import { isWithinEdits } from '../likeness'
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

/** From these lengths on, a name may have one typo, and two. In a shorter one, a letter makes another word. */
const ONE_TYPO_FROM = 7
const TWO_TYPOS_FROM = 11

/** Finds names that are a typo away from a term's, and groups whose name holds another group's: "Magic Armour Orc". */
export const nearMatches = perCatalogues((view, catalogues): NearMatch[] => {
  const byStart = indexBy(termsByKey(view.register), ([key]) => [key[0]])
  const isGroup = ({ id }: Term): boolean =>
    boundIds(view.builder, id).some((bound) => catalogues.byId.get(bound)?.kind === 'group')
  const matches = [...unboundByName(view, catalogues)].flatMap(([key, all]): NearMatch[] => {
    const name = bareName(all[0]?.name ?? '')
    const edits = key.length >= TWO_TYPOS_FROM ? 2 : 1
    const alike = key.length >= ONE_TYPO_FROM ? byStart.get(key.charAt(0)) : []
    const spelt = alike?.find(
      ([other]) => Math.abs(other.length - key.length) <= edits && isWithinEdits(key, other, edits),
    )?.[1]
    const groups = all.filter(({ kind }) => kind === 'group')
    const held = groups.length > 0 && !/ and |[&,/]/.test(name) ? outermostNamings(view.register, name) : []
    const holder = held.find(({ term, start, end }) => isGroup(term) && name.slice(start, end).includes(' '))?.term
    const term = spelt ?? holder
    const refused = view.builder.bindings.get(term?.id ?? '')?.refused ?? []
    const elements = (spelt ? all : groups).filter(({ id }) => !refused.includes(id))
    if (!term || elements.length === 0) return []
    const isLikely = !spelt || isWithinEdits(key, thingKey(spelt.name), 1)
    return [{ term, name, elements, why: spelt ? 'spelling' : 'group', isLikely }]
  })
  return matches.sort(
    (a, b) =>
      Number(b.isLikely) - Number(a.isLikely) ||
      b.why.localeCompare(a.why) ||
      a.term.name.localeCompare(b.term.name, 'en'),
  )
})
