import * as Y from 'yjs'
import { indexBy } from '../index-by'
import { type Kept, keptIn, typistsIn } from './displaced'
import { isStanding, letterId, lettersOfLine, lineOf, richLetters, textOfLetters } from './letters'
import { lineageOf } from './moves'

// How displaced letters were kept depends on how they travelled: a whole sentence at once, or key by key, and by several
// copies of the document. The offers are made from the letters alone, so they are the same either way.

/** Displaced words that wait for their typist to put them back or let them go. */
export interface Displaced extends Pick<Kept, 'field' | 'row' | 'lead' | 'trail' | 'neighbours'> {
  id: string
  text: string
  /** Who typed them. Null for words that came from outside the editor, which are offered to everyone. */
  person: string | null
  /** The paragraph or the row's text that they were in. */
  line: Y.Item
  /** The ids of the letters that an answer settles. */
  letters: string[]
}

interface OpenLetter {
  id: string
  text: string
  line: Y.Item
  kept: Kept
}

/** The ids of letters that were put back or let go. */
const answeredIn = (doc: Y.Doc): Y.Array<string> => doc.getArray('answered')

/** Gives the open offers. A letter is in one offer, and only while the text has no copy of it. */
export function readDisplaced(doc: Y.Doc): Displaced[] {
  if (keptIn(doc).size === 0) return []
  const { originalOf, erased } = lineageOf(doc)
  const standing = new Set(richLetters(doc).filter(isStanding).map(letterId).map(originalOf))
  const settled = new Set([...standing, ...[...answeredIn(doc), ...erased].map(originalOf)])
  const open = openLetters(doc, settled, originalOf)

  return [...indexBy(open, ({ line }) => [line])]
    .flatMap(([line, letters]) =>
      line.parentSub === null
        ? stretchesIn(line, letters, (id) => standing.has(originalOf(id))).map((stretch) => offerOf(stretch, doc))
        : rowOffers(line, letters, doc),
    )
    .filter(({ text }) => text.trim())
}

/** Each kept letter that is not settled, from the record that knows most about its place. */
function openLetters(doc: Y.Doc, settled: ReadonlySet<string>, originalOf: (id: string) => string): OpenLetter[] {
  const knowledgeOf = ({ lead, letters, trail }: Kept): number => lead.length + letters.length + trail.length
  const records = [...keptIn(doc)].sort(
    ([a, one], [b, other]) => knowledgeOf(other) - knowledgeOf(one) || (a < b ? -1 : 1),
  )
  const open = new Map<string, OpenLetter>()
  for (const [, kept] of records) {
    const { client } = kept
    for (const [clock, text] of kept.letters) {
      const id = letterId({ client, clock })
      const original = originalOf(id)
      // Between server processes, a record can overtake the letters that it is about.
      if (settled.has(original) || open.has(original) || clock >= Y.getState(doc.store, client)) continue
      const line = lineOf({ item: Y.getItem(doc.store, Y.createID(client, clock)) })
      if (line) open.set(original, { id, text, line, kept })
    }
  }
  return [...open.values()]
}

/** A paragraph's open letters in reading order, cut wherever text that the draft still has stood between them. */
function stretchesIn(line: Y.Item, open: OpenLetter[], isInDraft: (id: string) => boolean): OpenLetter[][] {
  const byId = new Map(open.map((letter) => [letter.id, letter]))
  const letters = lettersOfLine(line)
  // With nothing left of the paragraph, what others had written in it still keeps two remarks apart.
  const isAllGone = !letters.map(letterId).some(isInDraft)
  const stretches: OpenLetter[][] = []
  let typist: number | null = null
  for (const letter of letters) {
    const found = byId.get(letterId(letter))
    if (found) {
      if (letter.client !== typist) stretches.push([])
      stretches.at(-1)?.push(found)
      typist = letter.client
    } else if (isAllGone ? letter.client !== typist : isInDraft(letterId(letter))) typist = null
  }
  return stretches
}

function offerOf(letters: OpenLetter[], doc: Y.Doc): Displaced {
  const { id, line, kept: first } = letters[0] as OpenLetter
  const { kept: last } = letters.at(-1) as OpenLetter
  return {
    id,
    text: textOfLetters(letters),
    person: typistsIn(doc).get(String(first.client)) ?? null,
    letters: letters.map((letter) => letter.id),
    line,
    field: first.field,
    row: first.row,
    lead: first.lead,
    trail: last.trail,
    neighbours: { left: first.neighbours.left, right: last.neighbours.right },
  }
}

/** One offer for each who typed in a removed row, with as much of that row's text as any record has. */
function rowOffers(line: Y.Item, open: OpenLetter[], doc: Y.Doc): Displaced[] {
  const byId = new Map(open.map((letter) => [letter.id, letter]))
  const inOrder = lettersOfLine(line).flatMap((letter) => byId.get(letterId(letter)) ?? [])
  return [...indexBy(inOrder, ({ kept }) => [kept.client]).values()].map((letters) => {
    const offer = offerOf(letters, doc)
    const records = [...new Set(letters.map(({ kept }) => kept))]
    const whole = records.length === 1 ? records[0] : records.find(({ isByTypist }) => isByTypist)
    if (!whole) return { ...offer, row: offer.row && { ...offer.row, text: offer.text } }
    const typed = letters.filter(({ kept }) => kept === whole)
    return { ...offer, row: whole.row, text: textOfLetters(typed) }
  })
}

/** Ends the offer of these words. */
export function dismissOffer(doc: Y.Doc, { letters }: Displaced): void {
  answeredIn(doc).push(letters)
}

/** Drops what is kept and no longer offered, so that a later deletion of its copy does not bring the offer back. */
export function forgetAnswered(doc: Y.Doc): void {
  const offered = new Set(readDisplaced(doc).flatMap(({ letters }) => letters))
  for (const [key, { client, letters }] of [...keptIn(doc)])
    if (!letters.some(([clock]) => offered.has(letterId({ client, clock })))) keptIn(doc).delete(key)
}
