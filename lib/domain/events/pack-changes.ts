import type { View } from '../ledger/view'
import { countAuthorities } from '../precedent/listings'
import type { Authority } from '../register/items'
import { type Note, releaseNotes } from '../releases/notes'
import { isHouseRule } from '../rulings/ids'
import { HOUSE } from './pack-view'

interface PackChanges {
  /** The house rules first. */
  notes: Note[]
  /** Those that only one of the packs has. Their rulings are counted, and not among the notes. */
  authorities: { authority: Authority; count: number; applies: boolean }[]
}

export function packChanges(before: View, after: View): PackChanges {
  const onlyIn = (view: View, other: View): PackChanges['authorities'] =>
    countAuthorities(view)
      .filter(({ authority: { id } }) => id !== HOUSE && !other.register.authorities.has(id))
      .map((counted) => ({ ...counted, applies: view === after }))
  const authorities = [...onlyIn(after, before), ...onlyIn(before, after)]
  const isCounted = ({ after: subject }: Note): boolean =>
    'content' in subject && authorities.some(({ authority }) => authority.id === subject.content.authority)
  // A ruling that is retired here and was not in the other pack never applied at either event.
  const notes = releaseNotes(before, after).filter(
    (note) => (note.before || note.kind !== 'retired') && !isCounted(note),
  )
  return { notes: notes.sort((a, b) => Number(isHouseRule(b.after.id)) - Number(isHouseRule(a.after.id))), authorities }
}
