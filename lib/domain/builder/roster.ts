import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import type { Term } from '../register/items'
import { thingKey } from '../words/thing-key'
import { termsBoundTo } from './bind'
import { type Catalogues, resolve } from './catalogue'
import { groupReader, groupsAt } from './groups'
import { keysOfName, termNamed } from './names'

// A briefing is for one game of two armies. Anyone may send the files, so their size is bounded too.
export const MAX_ROSTERS = 2
export const MAX_ROSTER_BYTES = 5 * 1024 * 1024
export const ROSTER_TOO_LARGE = msg('builder.armyListCan')

interface Named {
  id: string
  name: string
}

export interface Selection {
  name: string
  type: string
  number: number
  /** Link ids, then the entry's own. */
  path: string[]
  /** The path of the group that it was chosen from. */
  groupPath: string[]
  groupNames: string[]
  /** Its own rules, profiles and categories. */
  traits: Named[]
  selections: Selection[]
}

export interface Roster {
  name: string
  system: Named
  forces: { army: Named; list: Named; rules: Named[]; selections: Selection[] }[]
}

/** A selection with the terms that it is, has as a rule, or was chosen from. */
export interface ArmySelection extends Pick<Selection, 'name' | 'type' | 'number'> {
  terms: Set<Term>
  /** Those that the name of an unbound group of it suggests. */
  perhaps: Term[]
  parent: ArmySelection | null
  children: ArmySelection[]
}

export interface Army {
  name: string
  forces: { name: string; terms: Set<Term>; units: ArmySelection[] }[]
  /** The names of the selections that are in no catalogue, and so were read by name alone. */
  unknown: string[]
}

/** Finds the terms of every selection in an army list. */
export function resolveRoster(view: View, catalogues: Catalogues, roster: Roster): Army {
  const unknown = new Set<string>()
  const reader = groupReader(view, catalogues)
  // A name counts only where the id says nothing of it, or a refused binding would come back by name.
  const termsOf = ({ id, name }: Named, isArmyList = false): Term[] => {
    const element = resolve(catalogues, id)
    const isAsListed = element && thingKey(element.name) === thingKey(name)
    const named = isAsListed ? undefined : termNamed(view.register, keysOfName(name, isArmyList))
    return [...termsBoundTo(view, element?.id ?? id), ...(named ? [named] : [])]
  }
  const take = (selection: Selection, parent: ArmySelection | null, above: string[]): ArmySelection => {
    const { name, type, number, path, groupPath, groupNames, traits } = selection
    const id = path.at(-1) ?? ''
    const isKnown = catalogues.byId.has(id)
    if (!isKnown) unknown.add(name)
    const groups = [...path, ...groupPath].flatMap((step) => (above.includes(step) ? [] : groupsAt(catalogues, step)))
    const chosen = reader.termsOf(groups)
    const terms = [
      ...[{ id, name }, ...traits].flatMap((named) => termsOf(named)),
      ...chosen.terms,
      ...(path.length === 1 && groups.length === 0 ? reader.alwaysChosenFrom(id) : []),
      ...(groups.length > 0 ? [] : groupNames.flatMap((group) => termsOf({ id: '', name: group }))),
    ]
    const taken: ArmySelection = {
      name,
      type,
      number,
      terms: new Set(terms),
      perhaps: chosen.perhaps,
      parent,
      children: [],
    }
    taken.children = selection.selections.map((child) => take(child, taken, [...above, ...path, ...groupPath]))
    return taken
  }
  const forces = roster.forces.map(({ army, list, rules, selections }) => ({
    name: army.name || list.name,
    terms: new Set([...[army, ...rules].flatMap((named) => termsOf(named)), ...termsOf(list, true)]),
    units: selections.map((selection) => take(selection, null, [])),
  }))
  return { name: roster.name, forces, unknown: [...unknown] }
}

/** Gives the selections, and all that they contain. */
export function everythingIn(selections: ArmySelection[]): ArmySelection[] {
  return selections.flatMap((taken) => [taken, ...everythingIn(taken.children)])
}

export function unitOf(taken: ArmySelection): ArmySelection {
  return taken.parent ? unitOf(taken.parent) : taken
}
