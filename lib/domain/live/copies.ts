import * as Y from 'yjs'
import { isStanding, type Letter, lineOf } from './letters'

/** A letter that a transaction deleted, and the new one that stands for it. */
export interface Copy {
  from: Letter
  to: Letter
}

/** What an editor's transaction moved in one rich text. `letters` are those that stand, and those that it deleted. */
export function copiesIn(letters: Letter[], transaction: Y.Transaction): Copy[] {
  // Apart, since making a paragraph a diagram keeps its words but not its mentions and line breaks.
  const kinds = [letters.filter(isCharacter), letters.filter((letter) => !isCharacter(letter))]
  const copies = kinds.flatMap((kind) => copiesAtEnds(kind, transaction))
  return copies.length > 0 ? copies : copiesOfJoinedText(letters, transaction.doc.clientID)
}

function isCharacter({ item, text }: Letter): boolean {
  return item.content instanceof Y.ContentString && text !== '\n'
}

/** What reads the same at the start and the end of a text, before and after one edit, is the same text. */
function copiesAtEnds(letters: Letter[], { beforeState }: Y.Transaction): Copy[] {
  const isNew = ({ client, clock }: Letter): boolean => clock >= (beforeState.get(client) ?? 0)
  const before = letters.filter((letter) => !isNew(letter))
  const after = letters.filter(isStanding)
  const most = Math.min(before.length, after.length)
  let head = 0
  let tail = 0
  while (head < most && before[head]?.text === after[head]?.text) head++
  while (head + tail < most && before.at(-1 - tail)?.text === after.at(-1 - tail)?.text) tail++
  const ends = (side: Letter[]): Letter[] => [...side.slice(0, head), ...side.slice(side.length - tail)]
  const sources = ends(before)
  const pairs = ends(after).map((to, index) => ({ from: sources[index] as Letter, to }))

  // Splitting "the cat, the dog" can keep the first "the" for the dog, delete the second and write a new one for the cat.
  // The new one then stands for the deleted one, so that no letter has a copy while it stands itself.
  const lost = pairs.flatMap(({ from, to }) => (!isStanding(from) && !isNew(to) ? from : []))
  const gained = pairs.flatMap(({ from, to }) => (isStanding(from) && isNew(to) ? to : []))
  const swapped = gained.flatMap((to, index) => (lost[index]?.text === to.text ? { from: lost[index], to } : []))
  return [...pairs.filter(({ from, to }) => !isStanding(from) && isNew(to)), ...swapped]
}

/**
 * Two people who start to type in one empty paragraph give it two texts. The editor then appends its own to the other,
 * and deletes it in a second transaction, which is the one at hand.
 */
function copiesOfJoinedText(letters: Letter[], client: number): Copy[] {
  const deleted = letters.filter(({ item }) => item.deleted && (item.parent as Y.XmlText)._item?.deleted)
  const start = letters.indexOf(deleted[0] as Letter) - deleted.length
  const copies = deleted.flatMap((from, index) => {
    const to = letters[start + index]
    const isCopy = to?.client === client && isStanding(to) && to.text === from.text && lineOf(to) === lineOf(from)
    return isCopy ? { from, to } : []
  })
  return copies.length === deleted.length ? copies : []
}
