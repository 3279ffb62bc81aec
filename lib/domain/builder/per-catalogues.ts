import { perView, type View } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import type { Catalogues } from './catalogue'

type Derived<Value> = (view: View, catalogues: Catalogues) => Value

/** Like `perView`, for what also depends on the catalogues. */
export function perCatalogues<Value>(compute: Derived<Value>): Derived<Value> {
  const known = perView((view) => memoiseWeakly((catalogues: Catalogues) => compute(view, catalogues)))
  return (view, catalogues) => known(view)(catalogues)
}
