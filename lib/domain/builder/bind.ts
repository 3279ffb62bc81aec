import { isEqual } from '../canonical-json'
import { indexBy } from '../index-by'
import { type Binding, type Builder, unbound } from '../ledger/builder-state'
import { perView, type View } from '../ledger/view'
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

/** The bindings that differ from the builder's, once the register, the catalogues and the choices are as given. */
export function rebind(
  { bindings }: Builder,
  register: Register,
  catalogues: Catalogues,
  choices: BindingChoice[] = [],
): Binding[] {
  const said = new Map<string, Map<string, BindingChoice['choice'] | 'matched'>>()
  const saidOf = (id: string): NonNullable<ReturnType<typeof said.get>> => {
    const term = findItem(register.terms, id)?.id ?? id
    return said.get(term) ?? said.set(term, new Map()).get(term) ?? new Map()
  }
  const earlier = [...bindings.values()].flatMap(({ term, confirmed, refused }): BindingChoice[] => [
    { term, ids: refused, choice: 'refused' },
    { term, ids: confirmed, choice: 'confirmed' },
  ])
  for (const { term, ids, choice } of [...earlier, ...choices]) for (const id of ids) saidOf(term).set(id, choice)
  for (const [{ id }, keys] of catalogues.named) {
    const term = termNamed(register, keys)
    if (term && (saidOf(term.id).get(id) ?? 'open') === 'open') saidOf(term.id).set(id, 'matched')
  }

  return [...new Set([...bindings.keys(), ...said.keys()])].flatMap((term) => {
    const those = (...wanted: string[]): string[] =>
      [...(said.get(term) ?? [])].flatMap(([id, choice]) => (wanted.includes(choice) ? id : [])).sort()
    const binding = {
      term,
      ids: those('matched', 'confirmed'),
      confirmed: those('confirmed'),
      refused: those('refused'),
    }
    return isEqual(binding, bindings.get(term) ?? unbound(term)) ? [] : binding
  })
}

const byElement = perView(({ builder }) => indexBy(builder.bindings.values(), ({ ids }) => ids))

export function termsBoundTo(view: View, id: string): Term[] {
  return findItems(
    view.register.terms,
    byElement(view)
      .get(id)
      ?.map(({ term }) => term) ?? [],
  )
}
