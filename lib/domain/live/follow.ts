import * as Y from 'yjs'
import { isStanding, type Letter, letterId, lettersOfLine, lineOf, richLetters } from './letters'
import { lineageOf } from './moves'

/**
 * Where a caret belongs after someone else's edit: by its letter, by that letter's copy if it was moved, or by the nearest
 * one of its paragraph that is left. Null if nothing of the paragraph is.
 */
export function followCaret(caret: Y.RelativePosition, doc: Y.Doc): Y.RelativePosition | null {
  const id = caret.item ?? caret.type
  const item = id && Y.getItem(doc.store, id)
  if (!(item instanceof Y.Item)) return null
  if (!item.deleted) return caret
  const line = lineOf({ item })
  if (!line) return null

  const { originalOf } = lineageOf(doc)
  const standing = richLetters(doc).filter(isStanding)
  const byOriginal = new Map(standing.map((letter) => [originalOf(letterId(letter)), letter]))
  const nearest = (ids: string[]): Letter | undefined => ids.map((id) => byOriginal.get(originalOf(id))).find(Boolean)
  const ids = lettersOfLine(line).map(letterId)
  // A caret is tied to the letter on its left, or to none at the start of a text.
  const offset = caret.item ? ids.indexOf(letterId(caret.item)) + 1 : 0
  const left = nearest(ids.slice(0, offset).reverse())
  const beside = left ?? nearest(ids.slice(offset))
  return beside ? new Y.RelativePosition(null, null, Y.createID(beside.client, beside.clock), left ? -1 : 0) : null
}
