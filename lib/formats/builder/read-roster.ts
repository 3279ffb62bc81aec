import { pathOf } from '../../domain/builder/catalogue'
import { MAX_ROSTER_BYTES, ROSTER_TOO_LARGE, type Roster, type Selection } from '../../domain/builder/roster'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { listIn, openBuilderFiles, type Part, textIn } from './parts'

/** Anyone may send a list, so these bound the work. Each is well above what a real army has. */
const MAX_SELECTIONS = 2000
const MAX_PATH = 600
const MAX_FORCES = 100
const MAX_TRAITS = 100

/** A BattleScribe or New Recruit army list: .ros, .rosz or JSON. */
export function readRoster(name: string, bytes: Uint8Array): Roster {
  if (bytes.length > MAX_ROSTER_BYTES) throw new Refusal('too-large', ROSTER_TOO_LARGE)
  const files = openBuilderFiles(bytes, MAX_ROSTER_BYTES)
  const [file, second] = files.filter(({ root }) => root === 'roster')
  if (second) throw new Refusal('invalid', msg('builder.holdsSeveralArmy'))
  if (!file) {
    const otherwise = msg(files.length > 0 ? 'builder.catalogueNotArmy' : 'builder.notArmyList')
    const what = bytes.length === 0 ? msg('builder.itIsEmpty') : otherwise
    throw new Refusal('invalid', msg('builder.exportListFrom', { what }))
  }

  let count = 0
  const selectionsIn = (holder: Part): Selection[] =>
    listIn(holder, 'selections').flatMap((part) => {
      if (++count > MAX_SELECTIONS) throw new Refusal('too-large', msg('builder.moreThanSelections'))
      const number = Number(/^\d{1,6}/.exec(textIn(part, 'number'))?.[0] ?? 1)
      const selection = {
        name: textIn(part, 'name'),
        type: textIn(part, 'type') || 'upgrade',
        number,
        path: pathOf(textIn(part, 'entryId', MAX_PATH)),
        groupPath: pathOf(textIn(part, 'entryGroupId', MAX_PATH)),
        groupNames: pathOf(textIn(part, 'group', MAX_PATH)),
        traits: traitsIn(part, 'rules', 'profiles', 'categories'),
        selections: selectionsIn(part),
      }
      return number > 0 ? selection : []
    })
  const forcesIn = (holder: Part): Roster['forces'] =>
    listIn(holder, 'forces').flatMap((force) => [
      {
        army: { id: textIn(force, 'catalogueId'), name: textIn(force, 'catalogueName') },
        list: { id: lastId(force, 'entryId'), name: textIn(force, 'name') || textIn(force, 'forceTypeName') },
        rules: traitsIn(force, 'rules'),
        // The schema 1.15 has them under the force's categories.
        selections: [force, ...listIn(force, 'categories')].flatMap(selectionsIn),
      },
      ...forcesIn(force),
    ])

  const { part } = file
  const forces = forcesIn(part)
  if (forces.length > MAX_FORCES) throw new Refusal('too-large', msg('builder.moreThanForces'))
  if (count === 0) throw new Refusal('invalid', msg('builder.armyListNo'))
  return {
    name: textIn(part, 'name') || name,
    system: { id: textIn(part, 'gameSystemId'), name: textIn(part, 'gameSystemName') },
    forces,
  }
}

function lastId(part: Part, field: string): string {
  return pathOf(textIn(part, field, MAX_PATH)).at(-1) ?? ''
}

function traitsIn(part: Part, ...lists: string[]): Selection['traits'] {
  const all = listIn(part, ...lists)
  if (all.length > MAX_TRAITS) throw new Refusal('too-large', msg('builder.oneSelectionsMore'))
  return all
    .filter((trait) => textIn(trait, 'hidden') !== 'true')
    .map((trait) => ({ id: lastId(trait, 'entryId') || lastId(trait, 'id'), name: textIn(trait, 'name') }))
}
