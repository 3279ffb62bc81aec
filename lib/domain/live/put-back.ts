import * as Y from 'yjs'
import type { DecisionLogic } from '../mechanics/decision'
import { freeName } from '../mechanics/edit-decision'
import { isStanding, letterId, lettersIn, lettersOfLine, textOfLetters } from './letters'
import { type Row, readRows, writeRows } from './lists'
import { standInFinder } from './moves'
import { type Displaced, dismissOffer } from './offers'

/**
 * Puts displaced words beside the text that they were typed next to, or else in a new paragraph where theirs stood.
 * Those of a row that was removed come back as a new row, with the rest of that text.
 */
export function putBack(doc: Y.Doc, words: Displaced): void {
  doc.transact(() => {
    if (words.row) putInRow(doc, words.field, words.row)
    else putInText(doc.getXmlFragment(words.field), words)
    dismissOffer(doc, words)
  })
}

/** The text that would stand before and after the words. Null if none that was beside them still stands. */
export function surroundingsOf(doc: Y.Doc, words: Displaced): { before: string; after: string } | null {
  const place = words.row ? undefined : placeOf(doc.getXmlFragment(words.field), words)
  if (!place) return null
  const text = textOfLetters(lettersIn(place.shared).filter(isStanding))
  return { before: text.slice(0, place.at), after: text.slice(place.at) }
}

function placeOf(fragment: Y.XmlFragment, words: Displaced): { shared: Y.XmlText; at: number } | undefined {
  const { id, line, neighbours } = words
  const standing = lettersIn(fragment).filter((letter) => isStanding(letter) && letter.item.parent instanceof Y.XmlText)
  const nearest = standInFinder(fragment.doc as Y.Doc, standing)
  // Where much was deleted around the words, the nearest text is further away than the neighbours that were kept.
  const inLine = lettersOfLine(line).map(letterId)
  const sides = nearest([...neighbours.left, ...neighbours.right])
    ? neighbours
    : { left: inLine.slice(0, inLine.indexOf(id)).reverse(), right: inLine.slice(inLine.indexOf(id)) }
  const left = nearest(sides.left)
  const beside = left ?? nearest(sides.right)
  if (!beside) return undefined
  const shared = beside.item.parent as Y.XmlText
  return { shared, at: standing.filter(({ item }) => item.parent === shared).indexOf(beside) + (left ? 1 : 0) }
}

function putInText(fragment: Y.XmlFragment, words: Displaced): void {
  const { text } = words
  const place = placeOf(fragment, words)
  if (place) {
    place.shared.insert(place.at, text)
    return
  }

  const paragraph = new Y.XmlElement('paragraph')
  paragraph.insert(0, [new Y.XmlText(text.trim())])
  fragment.insert(blocksUpTo(words.line), [paragraph])
}

/** How many of a text's outermost blocks stand before this paragraph, with the one that holds it if that still stands. */
function blocksUpTo(line: Y.Item): number {
  const holder = (line.parent as Y.XmlFragment)._item
  if (holder) return blocksUpTo(holder)
  let count = 0
  for (let block: Y.Item | null = line; block; block = block.left) if (!block.deleted) count++
  return count
}

function putInRow(doc: Y.Doc, field: string, { part, text }: NonNullable<Displaced['row']>): void {
  const rowsOf = (name: string): Row[] => readRows(doc.getArray(name))
  const decision = { inputs: rowsOf('decision.inputs'), outputs: rowsOf('decision.outputs') } as DecisionLogic
  const blanks: Record<string, Row> = {
    'decision.inputs': { name: freeName(decision, 'input'), label: '', type: 'int', choices: [] },
    'decision.outputs': { name: freeName(decision, 'output'), label: '', expression: '' },
    'decision.examples': { label: '', inputs: {}, expected: {} },
  }
  writeRows(doc.getArray(field), [...rowsOf(field), { ...blanks[field], [part]: text }])
}
