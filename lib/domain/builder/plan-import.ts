import { applyBuilderEdits, type Binding, type Drift } from '../ledger/builder-state'
import type { View } from '../ledger/view'
import type { Term } from '../register/items'
import { applyEdit } from '../register/lookup'
import { type BindingChoice, rebind, termsBoundTo } from './bind'
import type { Catalogues } from './catalogue'
import { missingTerms } from './new-terms'

export interface CataloguePlan {
  terms: Term[]
  bindings: Binding[]
  drift: Drift[]
  /** The view as it will be, but for its list of catalogues. */
  view: View
}

/** What follows when the catalogues change. Ids are stable, so a renamed element stays bound whatever it is called now. */
export function planCatalogues(view: View, before: Catalogues, after: Catalogues, addsTerms: boolean): CataloguePlan {
  const fresh = [...after.named.keys()].filter(({ id }) => !before.byId.has(id))
  const drift = [...before.named.keys()].flatMap(({ id, kind, name: was, catalogue }): Drift[] => {
    const terms = termsBoundTo(view, id).map((term) => term.id)
    const now = after.byId.get(id)?.name ?? null
    const isKept = now === before.byId.get(id)?.name
    if (terms.length === 0 || isKept) return []
    const twin =
      now === null &&
      fresh.find((added) => added.name === was && added.kind === kind && added.catalogue.id === catalogue.id)
    return [{ id, kind, catalogue: catalogue.name, terms, was, now, ...(twin && { newId: twin.id }) }]
  })
  const choices = drift.flatMap(({ id, terms, now }) =>
    terms.map((term): BindingChoice => ({ term, ids: [id], choice: now === null ? 'open' : 'confirmed' })),
  )
  const withTerms = (terms: Term[]): CataloguePlan => {
    const register = terms.length > 0 ? applyEdit(view.register, { terms }) : view.register
    const bindings = rebind(view.builder, register, after, choices)
    const builder = applyBuilderEdits(view.builder, [
      { edit: { bindings }, moment: { sequence: view.sequence, recordedAt: '' } },
    ])
    return { terms, bindings, drift, view: { ...view, register, builder } }
  }
  const plan = withTerms([])
  return addsTerms ? withTerms(missingTerms(plan.view, after)) : plan
}
