import * as Y from 'yjs'
import { isStanding, type Letter, letterId, lettersOfLine, lineOf, richLetters } from './letters'
import { linesMovedFrom, standInFinder, stepsIn } from './moves'

/**
 * Where a caret belongs after someone else's edit: by its letter, by that letter's copy if it was moved, or by the nearest
 * one of its paragraph that is left. Null if nothing of the paragraph is.
 */
export function followCaret(caret: Y.RelativePosition, edit: Y.Transaction): Y.RelativePosition | null {
  const { doc } = edit
  const id = caret.item ?? caret.type
  const item = id && Y.getItem(doc.store, id)
  if (!id || !(item instanceof Y.Item)) return null
  const line = lineOf({ item })
  if (!line) return item.deleted ? null : caret
  const missedFrom = firstMissedClock(edit, line)
  const wasMissed = ({ client, clock }: Y.ID | Letter): boolean => client === doc.clientID && clock >= missedFrom
  if (!item.deleted && !wasMissed(id)) return caret

  const firstStandIn = standInFinder(doc, richLetters(doc).filter(isStanding))
  const nearest = (letters: Letter[]): Letter | undefined =>
    firstStandIn(letters.filter((letter) => !wasMissed(letter)).map(letterId))
  const letters = lettersOfLine(line)
  // A caret is tied to the letter on its left, or to none at the start of a text.
  const offset = caret.item ? letters.map(letterId).indexOf(letterId(caret.item)) + 1 : 0
  const left = nearest(letters.slice(0, offset).reverse())
  const beside = left ?? nearest(letters.slice(offset))
  if (!item.deleted && (!beside || lineOf(beside) === line)) return caret
  return beside ? new Y.RelativePosition(null, null, Y.createID(beside.client, beside.clock), left ? -1 : 0) : null
}

/** If this edit moved text out of the paragraph, the first of this copy's letters that it had not seen, and so left behind. */
function firstMissedClock({ doc, beforeState }: Y.Transaction, line: Y.Item): number {
  const arrived = stepsIn(doc)
    .toArray()
    .filter(({ client, clock }) => clock >= (beforeState.get(client) ?? 0))
    .filter((step) => linesMovedFrom(step, doc).includes(line))
  return Math.min(...arrived.map(({ seen }) => seen?.[doc.clientID] ?? 0))
}
