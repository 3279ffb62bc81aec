import { boundIds } from '../ledger/builder-state'
import type { View } from '../ledger/view'
import { memoise } from '../memoise'
import type { Term } from '../register/items'
import { termsNamedIn } from '../terms/recognise'
import { termsBoundTo } from './bind'
import { type Catalogues, type Placed, resolve } from './catalogue'

/** The group that an id leads to, and those that it stands in, up to the entry that offers them. */
export function groupsAt(catalogues: Catalogues, id: string): Placed[] {
  const groups = new Set([resolve(catalogues, id)].filter((found): found is Placed => found?.kind === 'group'))
  for (let at = catalogues.byId.get(id)?.parent; at; at = catalogues.byId.get(at)?.parent) {
    const group = resolve(catalogues, at)
    if (group?.kind !== 'group' || groups.has(group)) break
    groups.add(group)
  }
  return [...groups]
}

interface GroupReader {
  /**
   * What a thing is for having been chosen from these groups. "Magic Items and Virtues" is bound to nothing, so what comes
   * from it is only `perhaps` a magic item: unless it is a magic weapon, and those stand under "Magic Items" elsewhere.
   */
  termsOf(groups: Placed[]): { terms: Term[]; perhaps: Term[] }
  /** For a list that does not say by which link it reached a shared entry: the groups' terms that all its links share. */
  alwaysChosenFrom(id: string): Term[]
}

/** Gives a reader that memoises its answers, since a list asks the same for many selections. */
export function groupReader(view: View, catalogues: Catalogues): GroupReader {
  const boundTo = (groups: Placed[]): Term[] => [...new Set(groups.flatMap(({ id }) => termsBoundTo(view, id)))]
  const linksTo = (id: string): string[] => (catalogues.byTarget.get(id) ?? []).map((link) => link.id)
  const groupIds = (term: Term): string[] =>
    boundIds(view.builder, term.id).filter((id) => catalogues.byId.get(id)?.kind === 'group')
  const enclosing = memoise((term: Term) => {
    const places = groupIds(term).flatMap((id) => [id, ...linksTo(id)])
    return boundTo(places.flatMap((id) => groupsAt(catalogues, id)))
  })
  const mayBind = (term: Term, id: string): boolean =>
    groupIds(term).length > 0 && !view.builder.bindings.get(term.id)?.refused.includes(id)
  const suggested = memoise(({ id, name }: Placed) =>
    termsBoundTo(view, id).length > 0 ? [] : termsNamedIn(view.register, name).filter((term) => mayBind(term, id)),
  )
  return {
    termsOf(groups) {
      const terms = boundTo(groups)
      const named = groups.flatMap(suggested).filter((term) => !terms.includes(term))
      const isSure = (term: Term): boolean => terms.some((bound) => enclosing(bound).includes(term))
      return { terms: [...terms, ...named.filter(isSure)], perhaps: named.filter((term) => !isSure(term)) }
    },
    alwaysChosenFrom: memoise((id: string) => {
      const [first = [], ...others] = linksTo(id).map((link) => boundTo(groupsAt(catalogues, link)))
      return first.filter((term) => others.every((ofLink) => ofLink.includes(term)))
    }),
  }
}
