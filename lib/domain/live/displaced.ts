import * as Y from 'yjs'
import { fieldOf, isStanding, type Letter, letterId, lettersOfLine, lineOf, textOfLetters } from './letters'

// Deleting a paragraph or a row deletes all that is in it, also words that were typed there at the same time and that
// whoever deleted it never saw. Such words are displaced. They are kept in the document, and `offers.ts` offers
// them back.

/** How many letters around displaced words are kept, to show and to find their place. */
const CONTEXT = 30

/** Letters that one update displaced, as one copy of the document saw them. */
export interface Kept {
  client: number
  /** Whether that copy is the one that they were typed in. No other is sure to have had all of them at once. */
  isByTypist: boolean
  /** Each with its clock. */
  letters: [clock: number, text: string][]
  field: string
  /** For a row: which of its texts they were in, and all of that text. */
  row: { part: string; text: string } | null
  /** The text before them and after them in their paragraph, where that was still known. */
  lead: string
  trail: string
  /** The ids of the letters before them and after them, the nearest first. */
  neighbours: { left: string[]; right: string[] }
}

export interface Displacement {
  displaced: Letter[]
  text: Letter[]
}

export const keptIn = (doc: Y.Doc): Y.Map<Kept> => doc.getMap('displaced')
/** The person behind each client id. */
export const typistsIn = (doc: Y.Doc): Y.Map<string> => doc.getMap('typists')

/** From its first edit on, says in the document whose copy this is. */
export function signEdits(doc: Y.Doc, person: string): void {
  doc.on('afterTransaction', ({ local, changed }) => {
    const client = String(doc.clientID)
    if (local && changed.size > 0 && !typistsIn(doc).has(client)) typistsIn(doc).set(client, person)
  })
}

/**
 * Applies an update from another copy, and keeps the words that it displaces. Every update must come in this way.
 * An update lists all that its sender saw deleted, so any other letter that goes with it went unseen.
 */
export function mergeUpdate(doc: Y.Doc, update: Uint8Array, origin: unknown = null): void {
  const found: Kept[] = []
  const merge = (transaction: Y.Transaction): void => {
    Y.applyUpdate(doc, update, origin)
    if (transaction.deleteSet.clients.size > 0) found.push(...findDisplaced(transaction, Y.decodeUpdate(update).ds))
  }
  Y.transact(doc, merge, origin, false)
  if (found.length > 0) store(doc, found)
}

/** Keeps these letters of a paragraph, before the caller deletes them. `text` is what they belong in, with them. */
export function keepDisplaced(doc: Y.Doc, line: Y.Item, { displaced, text }: Displacement): void {
  const isDisplaced = new Set(displaced)
  const wasStanding = (letter: Letter): boolean => letter.text !== ''
  store(doc, keepFrom(line, text, { isDisplaced: (letter) => isDisplaced.has(letter), wasStanding }))
}

function store(doc: Y.Doc, found: Kept[]): void {
  doc.transact(() => {
    for (const kept of found) keptIn(doc).set(`${kept.client}:${kept.letters[0]?.[0]} ${doc.clientID}`, kept)
  })
}

function findDisplaced(transaction: Y.Transaction, seen: Y.Transaction['deleteSet']): Kept[] {
  const deleted = new Set<Y.Item>()
  Y.iterateDeletedStructs(transaction, transaction.deleteSet, (struct) => {
    if (struct instanceof Y.Item) deleted.add(struct)
  })
  const { doc } = transaction
  // The server may have displaced a row's letters as they came in, when it no longer had the rest of that row.
  const keptElsewhere = new Set(
    [...keptIn(doc).values()].flatMap(({ row, client, letters }) =>
      row && client === doc.clientID ? letters.map(([clock]) => letterId({ client, clock })) : [],
    ),
  )
  const isDisplaced = (letter: Letter): boolean =>
    deleted.has(letter.item) &&
    (!Y.isDeleted(seen, Y.createID(letter.client, letter.clock)) || keptElsewhere.has(letterId(letter)))
  const wasStanding = (letter: Letter): boolean => isStanding(letter) || deleted.has(letter.item)
  const lines = new Set([...deleted].flatMap((item) => lineOf({ item }) ?? []))
  return [...lines].flatMap((line) => keepFrom(line, lettersOfLine(line), { isDisplaced, wasStanding }))
}

/** Each stretch of a paragraph is kept by itself, to go back to its own place. A row comes back whole, and so once. */
function keepFrom(
  line: Y.Item,
  all: Letter[],
  { isDisplaced, wasStanding }: Record<'isDisplaced' | 'wasStanding', (letter: Letter) => boolean>,
): Kept[] {
  const letters = all.filter(wasStanding)
  const displaced = letters.filter(isDisplaced)
  if (displaced.length === 0) return []
  const places = new Map(letters.map((letter, index) => [letter, index]))
  const placeOf = (letter: Letter | undefined): number => (letter && places.get(letter)) ?? 0
  const textOf = (from: number, to: number): string => textOfLetters(letters.slice(Math.max(0, from), to))
  const row = line.parentSub === null ? null : { part: line.parentSub, text: textOf(0, letters.length) }

  const stretches: Letter[][] = []
  for (const letter of displaced) {
    const open = (row ? stretches : stretches.slice(-1)).find(
      (stretch) => stretch[0]?.client === letter.client && (row || placeOf(stretch.at(-1)) + 1 === placeOf(letter)),
    )
    if (open) open.push(letter)
    else stretches.push([letter])
  }
  return stretches.map((stretch) => {
    const { client } = stretch[0] as Letter
    const from = placeOf(stretch[0])
    const to = placeOf(stretch.at(-1)) + 1
    const first = all.indexOf(stretch[0] as Letter)
    const last = all.indexOf(stretch.at(-1) as Letter)
    const left = all.slice(Math.max(0, first - CONTEXT), first).reverse()
    const right = all.slice(last + 1, last + 1 + CONTEXT)
    return {
      neighbours: { left: left.map(letterId), right: right.map(letterId) },
      client,
      isByTypist: client === (line.parent as Y.XmlFragment).doc?.clientID,
      letters: stretch.map(({ clock, text }): [number, string] => [clock, text]),
      field: fieldOf(line),
      row,
      lead: textOf(from - CONTEXT, from),
      trail: textOf(to, to + CONTEXT),
    }
  })
}
