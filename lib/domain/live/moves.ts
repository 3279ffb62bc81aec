import * as Y from 'yjs'
import { RICH_FIELDS } from './fields'
import { deleteLetters, type Letter, letterId, lettersIn } from './letters'

// Yjs cannot move text. Making a paragraph a bullet, splitting it or joining it to another deletes its letters and writes
// copies. So when two people do that to one paragraph at once, it stands twice. The document therefore lists which
// letter each copy stands for, and the server removes the second copy.

/** `length` letters, from this one on, were copied to that one and those after it. */
type Move = [fromClient: number, fromClock: number, toClient: number, toClock: number, length: number]

const movesOf = (doc: Y.Doc): Y.Array<Move> => doc.getArray('moves')

/** A letter that a transaction deleted, and the one that stands for it afterwards. */
type Copy = { from: Letter; to: Letter }

/** From now on, lists the moves that this copy of the document makes. */
export function recordMoves(doc: Y.Doc): void {
  doc.on('afterTransaction', (transaction) => {
    const { local, deleteSet } = transaction
    if (!local || deleteSet.clients.size === 0) return
    const copies = RICH_FIELDS.flatMap((field) => {
      const letters = lettersIn(doc.getXmlFragment(field)).filter(
        ({ item }) => !item.deleted || Y.isDeleted(deleteSet, item.id),
      )
      // Apart, since making a paragraph a diagram keeps its words but not its mentions and line breaks.
      const kinds = [letters.filter(isCharacter), letters.filter((letter) => !isCharacter(letter))]
      const rewritten = kinds.flatMap((kind) => copiesAtEnds(kind, transaction))
      return rewritten.length > 0 ? rewritten : copiesOfJoinedText(letters, doc.clientID)
    })
    if (copies.length > 0) movesOf(doc).push(asMoves(copies))
  })
}

function isCharacter({ item, text }: Letter): boolean {
  return item.content instanceof Y.ContentString && text !== '\n'
}

/** What reads the same at the start and the end of a text, before and after one edit, is the same text. */
function copiesAtEnds(letters: Letter[], { beforeState }: Y.Transaction): Copy[] {
  const isNew = ({ client, clock }: Letter): boolean => clock >= (beforeState.get(client) ?? 0)
  const before = letters.filter((letter) => !isNew(letter))
  const after = letters.filter(({ item }) => !item.deleted)
  const most = Math.min(before.length, after.length)
  let head = 0
  let tail = 0
  while (head < most && before[head]?.text === after[head]?.text) head++
  while (head + tail < most && before.at(-1 - tail)?.text === after.at(-1 - tail)?.text) tail++

  return after.flatMap((to, index) => {
    const isShared = index < head || index >= after.length - tail
    const from = before[index < head ? index : index + before.length - after.length]
    return isShared && from && isNew(to) ? { from, to } : []
  })
}

/**
 * Two people who start to type in one empty paragraph give it two texts. The editor then appends its own to the other,
 * and deletes it in a second transaction, which is the one at hand.
 */
function copiesOfJoinedText(letters: Letter[], client: number): Copy[] {
  const paragraphOf = ({ item }: Letter): unknown => (item.parent as Y.XmlText).parent
  const deleted = letters.filter(({ item }) => item.deleted && (item.parent as Y.XmlText)._item?.deleted)
  const start = letters.indexOf(deleted[0] as Letter) - deleted.length
  const copies = deleted.flatMap((from, index) => {
    const to = letters[start + index]
    return to?.client === client && !to.item.deleted && to.text === from.text && paragraphOf(to) === paragraphOf(from)
      ? { from, to }
      : []
  })
  return copies.length === deleted.length ? copies : []
}

function asMoves(copies: Copy[]): Move[] {
  const moves: Move[] = []
  for (const { from, to } of copies) {
    const last = moves.at(-1)
    const continues =
      last && last[0] === from.client && last[1] + last[4] === from.clock && last[3] + last[4] === to.clock
    if (continues) last[4]++
    else moves.push([from.client, from.clock, to.client, to.clock, 1])
  }
  return moves
}

/** Gives a function from a letter's id to the id of the letter that was first typed, of which it may be a copy. */
export function originalsIn(doc: Y.Doc): (id: string) => string {
  const sources = new Map<string, string>()
  for (const [fromClient, fromClock, toClient, toClock, length] of movesOf(doc)) {
    for (let offset = 0; offset < length; offset++) {
      const from = letterId({ client: fromClient, clock: fromClock + offset })
      // A copy is listed after its source, so the source's own original is known by now.
      sources.set(letterId({ client: toClient, clock: toClock + offset }), sources.get(from) ?? from)
    }
  }
  return (id) => sources.get(id) ?? id
}

/** The letters that the rich text has now. */
export function standingLetters(doc: Y.Doc): Letter[] {
  return RICH_FIELDS.flatMap((field) => lettersIn(doc.getXmlFragment(field))).filter(({ item }) => !item.deleted)
}

/** Of several copies of one letter, keeps one. Only the server does this: two who both did might each keep the other's. */
export function removeDoubles(doc: Y.Doc): void {
  if (new Set(movesOf(doc).map(([, , toClient]) => toClient)).size < 2) return
  const originalOf = originalsIn(doc)
  const kept = new Set<string>()
  // One editor's copies are kept before another's, so that a word is not pieced together from both.
  const doubles = standingLetters(doc)
    .sort((a, b) => a.client - b.client)
    .filter((letter) => {
      const original = originalOf(letterId(letter))
      return kept.has(original) || !kept.add(original)
    })
  doc.transact((transaction) => deleteLetters(doubles, transaction))
}
