import * as Y from 'yjs'
import { RICH_FIELDS } from './fields'
import { deleteLetters, type Letter, letterId, lettersIn } from './letters'

// Yjs cannot move text. Making a paragraph a bullet, splitting it or joining it to another deletes its letters and writes
// copies. So when two people do that to one paragraph at once, it stands twice. The document therefore lists which
// letter each copy stands for, and the server removes the second copy.

/** `length` letters, from this one on, were copied to that one and those after it. */
type Move = [fromClient: number, fromClock: number, toClient: number, toClock: number, length: number]

const movesOf = (doc: Y.Doc): Y.Array<Move> => doc.getArray('moves')

/** From now on, lists the moves that this copy of the document makes. */
export function recordMoves(doc: Y.Doc): void {
  doc.on('afterTransaction', (transaction) => {
    const writes = transaction.beforeState.get(doc.clientID) !== transaction.afterState.get(doc.clientID)
    if (!transaction.local || !writes || transaction.deleteSet.clients.size === 0) return
    const moves = RICH_FIELDS.flatMap((field) => movesIn(lettersIn(doc.getXmlFragment(field)), transaction))
    if (moves.length > 0) movesOf(doc).push(moves)
  })
}

/** What reads the same at the start and the end of a text, before and after one edit, is the same text. */
function movesIn(letters: Letter[], { beforeState, deleteSet }: Y.Transaction): Move[] {
  const isNew = ({ client, clock }: Letter): boolean => clock >= (beforeState.get(client) ?? 0)
  const before = letters.filter(
    (letter) => !isNew(letter) && (!letter.item.deleted || Y.isDeleted(deleteSet, letter.item.id)),
  )
  const after = letters.filter(({ item }) => !item.deleted)
  const most = Math.min(before.length, after.length)
  let head = 0
  let tail = 0
  while (head < most && before[head]?.text === after[head]?.text) head++
  while (head + tail < most && before.at(-1 - tail)?.text === after.at(-1 - tail)?.text) tail++

  const moves: Move[] = []
  for (const [index, to] of after.entries()) {
    const isShared = index < head || index >= after.length - tail
    const from = before[index < head ? index : index + before.length - after.length]
    if (!isShared || !from || !isNew(to)) continue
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
