import type { View } from '../ledger/view'
import type { Term } from '../register/items'
import { outermostNamings } from '../terms/recognise'
import { termsBoundTo } from './bind'
import { type Catalogues, type Placed, resolve } from './catalogue'
import { boundIds } from './state'

/** The group that an id leads to, and those that it stands in, up to the entry that offers them. */
export function groupsAt(catalogues: Catalogues, id: string): Placed[] {
  const groups = new Set([resolve(catalogues, id)].filter((own): own is Placed => own?.kind === 'group'))
  for (let at = catalogues.byId.get(id)?.parent; at; at = catalogues.byId.get(at)?.parent) {
    const group = resolve(catalogues, at)
    if (group?.kind !== 'group' || groups.has(group)) break
    groups.add(group)
  }
  return [...groups]
}

/**
 * What a thing is for having been chosen from these groups. "Magic Items and Virtues" is bound to nothing, so what comes
 * from it is only `perhaps` a magic item: unless it is a magic weapon, and those stand under "Magic Items" elsewhere.
 */
export function termsOfGroups(
  view: View,
  catalogues: Catalogues,
  groups: Placed[],
): { terms: Term[]; perhaps: Term[] } {
  const boundTo = (all: Placed[]): Term[] => all.flatMap(({ id }) => termsBoundTo(view, id))
  const terms = boundTo(groups)
  const named = groups.flatMap(({ id, name }) =>
    termsBoundTo(view, id).length > 0
      ? []
      : outermostNamings(view.register, name)
          .map(({ term }) => term)
          .filter((term) => !terms.includes(term) && !view.builder.bindings.get(term.id)?.refused.includes(id))
          .filter((term) => boundIds(view.builder, term.id).some((own) => catalogues.byId.get(own)?.kind === 'group')),
  )
  if (named.length === 0) return { terms, perhaps: [] }
  const places = terms
    .flatMap((term) => boundIds(view.builder, term.id))
    .filter((id) => catalogues.byId.get(id)?.kind === 'group')
    .flatMap((id) => [id, ...(catalogues.byTarget.get(id) ?? []).map((link) => link.id)])
  const enclosing = new Set(boundTo(places.flatMap((id) => groupsAt(catalogues, id))))
  return {
    terms: [...terms, ...named.filter((term) => enclosing.has(term))],
    perhaps: named.filter((term) => !enclosing.has(term)),
  }
}

/** For a list that does not say by which link it reached a shared entry: the groups' terms that all its links share. */
export function alwaysChosenFrom(view: View, catalogues: Catalogues, id: string): Term[] {
  const [first = [], ...others] = (catalogues.byTarget.get(id) ?? []).map((link) =>
    groupsAt(catalogues, link.id).flatMap((group) => termsBoundTo(view, group.id)),
  )
  return first.filter((term) => others.every((own) => own.includes(term)))
}
