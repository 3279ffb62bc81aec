import { isEqual } from '../canonical-json'
import { indexBy } from '../index-by'
import { type Binding, type Builder, unbound } from '../ledger/builder-state'
import { perView, type View } from '../ledger/view'
import { memoise } from '../memoise'
import type { Register, Term } from '../register/items'
import { findItem, findItems } from '../register/lookup'
import type { Catalogues } from './catalogue'
import { termNamed } from './names'

/** What an archivist, or a change in the catalogues, says of some elements. `open` leaves them to their names again. */
export interface BindingChoice {
  term: string
  ids: string[]
  choice: 'confirmed' | 'refused' | 'open'
}

/** How each element stands to one term. */
type States = Map<string, BindingChoice['choice'] | 'matched'>

/** Binds terms to elements by name, keeping to earlier and new choices. Gives only the bindings that change. */
export function rebind(
  { bindings }: Builder,
  register: Register,
  catalogues: Catalogues,
  choices: BindingChoice[] = [],
): Binding[] {
  const states = new Map<string, States>()
  const forTerm = memoise((): States => new Map(), states)
  const statesOf = (id: string): States => forTerm(findItem(register.terms, id)?.id ?? id)
  const earlier = [...bindings.values()].flatMap(({ term, confirmed, refused }): BindingChoice[] => [
    { term, ids: refused, choice: 'refused' },
    { term, ids: confirmed, choice: 'confirmed' },
  ])
  for (const { term, ids, choice } of [...earlier, ...choices]) for (const id of ids) statesOf(term).set(id, choice)
  for (const [{ id }, keys] of catalogues.named) {
    const term = termNamed(register, keys)
    if (term && (statesOf(term.id).get(id) ?? 'open') === 'open') statesOf(term.id).set(id, 'matched')
  }

  return [...new Set([...bindings.keys(), ...states.keys()])].flatMap((term) => {
    const idsWith = (...wanted: string[]): string[] =>
      [...(states.get(term) ?? [])].flatMap(([id, state]) => (wanted.includes(state) ? id : [])).sort()
    const ids = idsWith('matched', 'confirmed')
    const binding = { term, ids, confirmed: idsWith('confirmed'), refused: idsWith('refused') }
    return isEqual(binding, bindings.get(term) ?? unbound(term)) ? [] : binding
  })
}

const byElement = perView(({ builder }) => indexBy(builder.bindings.values(), ({ ids }) => ids))

export function termsBoundTo(view: View, id: string): Term[] {
  const ids = (byElement(view).get(id) ?? []).map(({ term }) => term)
  return findItems(view.register.terms, ids)
}
