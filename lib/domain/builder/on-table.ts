import { indexBy } from '../index-by'
import { boundIds } from '../ledger/builder-state'
import type { View } from '../ledger/view'
import { memoise, memoiseWeakly } from '../memoise'
import type { Term } from '../register/items'
import { lexiconOf } from '../terms/lexicon'
import { namingsIn, termsNamedIn } from '../terms/recognise'
import { thingKey } from '../words/thing-key'
import { tokenise } from '../words/tokenise'
import type { Catalogues } from './catalogue'
import { perCatalogues } from './per-catalogues'
import { RARE_USES, usesOf } from './rarity'
import { type Army, type ArmySelection, everythingIn } from './roster'

/** The names of the units that bring each term to the table, for one army. */
export type UnitsByTerm = Map<Term, Set<string>>

/** This bounds the work for a very large list. */
const MAX_UNITS_PER_TERM = 30
/** A term is a kind of troops, and not one unit, if it opens the names of this many entries of its own catalogue. */
const MIN_ENTRIES_OF_KIND = 4

/**
 * Gives what an army has. That is its selections' terms, the kinds that its units' names open with, as "Skink" does
 * "Skink Priest", and `unlisted` for a selection that has no term. An option such as "Border Patrol rules" brings its terms
 * to the table, but is not named as a unit.
 */
export function unitsByTerm(
  view: View,
  catalogues: Catalogues,
  { forces }: Army,
  unlisted: Map<string, Term>,
): UnitsByTerm {
  const units: UnitsByTerm = new Map()
  const add = (terms: Iterable<Term>, name: string | null): void => {
    for (const term of terms) {
      const names = units.get(term) ?? new Set<string>()
      units.set(term, name !== null && names.size < MAX_UNITS_PER_TERM ? names.add(name) : names)
    }
  }
  const hasModels = (selections: ArmySelection[]): boolean =>
    everythingIn(selections).some(({ type }) => type !== 'upgrade')
  const isKind = kindsIn(view, catalogues)
  for (const force of forces) {
    const marksModels = hasModels(force.units)
    add(force.terms, force.name)
    for (const unit of force.units) {
      const name = marksModels && !hasModels([unit]) ? null : unit.name
      add(
        openingTerms(view, unit.name).filter((term) => isKind(term).has(thingKey(unit.name))),
        name,
      )
      for (const selection of everythingIn([unit])) {
        const standIn = unlisted.get(thingKey(selection.name))
        add(standIn ? [standIn] : selection.terms, name)
      }
    }
  }
  return units
}

function openingTerms({ register }: View, name: string): Term[] {
  const found = namingsIn(lexiconOf(register), name, tokenise(name))
  return found.filter(({ start, end }) => start === 0 && end < name.length).map(({ term }) => term)
}

/** Gives, for a term that is a kind of troops, the keys of the names of its entries. For any other it gives none. */
const kindsIn = perCatalogues((view, { byId }) =>
  memoise((term: Term): Set<string> => {
    const files = new Set(boundIds(view.builder, term.id).flatMap((id) => byId.get(id)?.catalogue ?? []))
    const entries = [...files].flatMap(({ elements }) => elements.filter(({ kind }) => kind === 'entry'))
    const names = [...new Set(entries.map(({ name }) => name))].filter((name) =>
      openingTerms(view, name).includes(term),
    )
    const keys = new Set(names.map(thingKey))
    return keys.size >= MIN_ENTRIES_OF_KIND ? keys : new Set()
  }),
)

/** This bounds the work for a very large list. */
const MAX_UNLISTED = 200

const entriesByKey = memoiseWeakly(({ named }: Catalogues) =>
  indexBy(named.keys(), ({ kind, name }) => (kind === 'entry' ? [thingKey(name)] : [])),
)

/**
 * Gives a stand-in term for each selection that has no term and that few units can have, by the key of its name. The
 * register lacks things that rulings write in lower case, such as a blowpipe.
 */
export function unlistedThings(view: View, catalogues: Catalogues, armies: Army[]): Map<string, Term> {
  const selections = everythingIn(armies.flatMap(({ forces }) => forces.flatMap(({ units }) => units)))
  const things = new Map<string, Term>()
  for (const { name, terms } of selections) {
    const key = thingKey(name)
    if (terms.size > 0 || things.has(key) || things.size >= MAX_UNLISTED) continue
    const entries = entriesByKey(catalogues).get(key) ?? []
    const isRare = entries.length > 0 && usesOf(catalogues, entries) <= RARE_USES
    // A name that is a term's was left unbound on purpose.
    if (isRare && termsNamedIn(view.register, name).length === 0)
      things.set(key, { id: key, name, aliases: [], position: 0, mergedInto: null })
  }
  return things
}
