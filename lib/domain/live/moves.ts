import * as Y from 'yjs'
import { type Copy, copiesIn } from './copies'
import { RICH_FIELDS } from './fields'
import { isStanding, type Letter, letterId, lettersIn, lineOf } from './letters'

// Yjs cannot move text. Making a paragraph a bullet, splitting it or joining it to another deletes its letters and writes
// copies, and what someone else does to the old letters at the same time misses the copies. So each copy of the document
// logs what it moves and erases, and what it had seen by then. `reconcile` reads that log.

/** `length` letters, from this one on. */
type Span = [client: number, clock: number, length: number]
/** The letters of a span were copied to the logging client's, from `toClock` on. */
type Move = [...Span, toClock: number]

/** One transaction. */
export interface Step {
  client: number
  /** The first clock that it wrote. */
  clock: number
  /** Each client's clock as far as this one had it. Left out while no other's move has come in since the last step. */
  seen?: Record<number, number>
  moves: Move[]
  /** Deleted with no copy. */
  erased: Span[]
}

/** The origin of a transaction that is no one's edit, and is not logged. */
export const UNLOGGED = Symbol('unlogged')

export function stepsIn(doc: Y.Doc): Y.Array<Step> {
  return doc.getArray('steps')
}

/** From now on, logs what this copy of the document does to its rich texts. */
export function recordMoves(doc: Y.Doc): void {
  let knownMoves = 0
  doc.on('afterTransaction', (transaction) => {
    const { local, origin, deleteSet, beforeState, changedParentTypes } = transaction
    const changed: ReadonlyMap<unknown, unknown> = changedParentTypes
    const edited = RICH_FIELDS.map((field) => doc.getXmlFragment(field)).filter((text) => changed.has(text))
    if (!local || origin === UNLOGGED || edited.length === 0) return

    const texts = (deleteSet.clients.size > 0 ? edited : []).map((text) =>
      lettersIn(text).filter(
        (letter) => isStanding(letter) || (letter.text !== '' && Y.isDeleted(deleteSet, letter.item.id)),
      ),
    )
    const copies = texts.flatMap((letters) => copiesIn(letters, transaction))
    const copied = new Set(copies.map(({ from }) => from))
    const erased = texts.flat().filter((letter) => !isStanding(letter) && !copied.has(letter))
    const moves = stepsIn(doc)
      .toArray()
      .filter((step) => step.moves.length > 0).length
    const hasNews = copies.length > 0 || moves !== knownMoves
    knownMoves = moves
    if (!hasNews && erased.length === 0) return
    const client = doc.clientID
    const step = { client, clock: beforeState.get(client) ?? 0, moves: asMoves(copies), erased: asSpans(erased) }
    stepsIn(doc).push([hasNews ? { ...step, seen: Object.fromEntries(beforeState) } : step])
  })
}

function asMoves(copies: Copy[]): Move[] {
  const moves: Move[] = []
  for (const { from, to } of copies) {
    const last = moves.at(-1)
    if (last && continues(last, from) && last[3] + last[2] === to.clock) last[2]++
    else moves.push([from.client, from.clock, 1, to.clock])
  }
  return moves
}

function asSpans(letters: Letter[]): Span[] {
  const spans: Span[] = []
  for (const letter of letters) {
    const last = spans.at(-1)
    if (last && continues(last, letter)) last[2]++
    else spans.push([letter.client, letter.clock, 1])
  }
  return spans
}

function continues([client, clock, length]: Span | Move, letter: Letter): boolean {
  return client === letter.client && clock + length === letter.clock
}

export function idsIn([client, clock, length]: Span | Move): string[] {
  return Array.from({ length }, (_, offset) => letterId({ client, clock: clock + offset }))
}

/** The paragraphs that a step moved text out of, deleted ones too. */
export function linesMovedFrom({ moves }: Step, doc: Y.Doc): Y.Item[] {
  const ids = moves.map(([client, clock]) => Y.createID(client, clock))
  return linesAt(ids, doc)
}

/** The paragraphs that a step moved text into. */
export function linesMovedTo({ client, moves }: Step, doc: Y.Doc): Y.Item[] {
  const ids = moves.map(([, , , toClock]) => Y.createID(client, toClock))
  return linesAt(ids, doc)
}

function linesAt(ids: Y.ID[], { store }: Y.Doc): Y.Item[] {
  const lines = ids.flatMap((id) => {
    const item = id.clock < Y.getState(store, id.client) && Y.getItem(store, id)
    return (item instanceof Y.Item && lineOf({ item })) || []
  })
  return [...new Set(lines)]
}

/** Gives a search through letter ids for the first that one of the `standing` letters is, or stands for as its copy. */
export function standInFinder(doc: Y.Doc, standing: Letter[]): (ids: string[]) => Letter | undefined {
  const { originalOf } = lineageOf(doc)
  const byOriginal = new Map(standing.map((letter) => [originalOf(letterId(letter)), letter]))
  return (ids) => ids.map((id) => byOriginal.get(originalOf(id))).find(Boolean)
}

export interface Lineage {
  /** The id of the letter that was first typed, of which the one with this id may be a copy. */
  originalOf(id: string): string
  /** The originals of which someone has erased any copy. */
  erased: ReadonlySet<string>
}

export function lineageOf(doc: Y.Doc): Lineage {
  const originals = new Map<string, string>()
  const originalOf = (id: string): string => originals.get(id) ?? id
  const erased = new Set<string>()
  // A step stands after every step that it had seen, so a source's own original is known by the time it is copied.
  for (const { client, moves, erased: spans } of stepsIn(doc)) {
    for (const move of moves)
      for (const [offset, id] of idsIn(move).entries())
        originals.set(letterId({ client, clock: move[3] + offset }), originalOf(id))
    for (const id of spans.flatMap(idsIn)) erased.add(originalOf(id))
  }
  return { originalOf, erased }
}
