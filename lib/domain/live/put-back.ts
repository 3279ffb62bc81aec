import * as Y from 'yjs'
import { type Decision, NO_DECISION } from '../mechanics/decision'
import { freeName } from '../mechanics/edit-decision'
import { type Displaced, letGo } from './displaced'
import { type Row, readRows, writeRows } from './lists'

/** Fewer letters than this beside the words do not show where their place is. */
const MIN_ANCHOR = 4

/**
 * Puts displaced words beside the text that they were typed next to, or else in a paragraph of their own at the end.
 * Those of a row that was removed come back as a new row, with the rest of that text.
 */
export function putBack(doc: Y.Doc, words: Displaced): void {
  doc.transact(() => {
    if (words.row) putInRow(doc, words.field, words.row)
    else putInText(doc.getXmlFragment(words.field), words)
    letGo(doc, words)
  })
}

function putInText(fragment: Y.XmlFragment, { text, lead, trail }: Displaced): void {
  const texts = [...fragment.createTreeWalker((node) => node instanceof Y.XmlText)] as Y.XmlText[]
  const onlyPlaceOf = (anchor: string, offset: number): { shared: Y.XmlText; at: number } | undefined => {
    if (anchor.length < MIN_ANCHOR) return undefined
    const places = texts.flatMap((shared) => {
      const words = (shared.toDelta() as { insert: string }[]).map(({ insert }) => insert).join('')
      return [...new Set([words.indexOf(anchor), words.lastIndexOf(anchor)])].flatMap((at) =>
        at < 0 ? [] : { shared, at: at + offset },
      )
    })
    return places.length === 1 ? places[0] : undefined
  }
  const place = onlyPlaceOf(lead, lead.length) ?? onlyPlaceOf(trail, 0)
  if (place) {
    place.shared.insert(place.at, text)
    return
  }

  const paragraph = new Y.XmlElement('paragraph')
  paragraph.insert(0, [new Y.XmlText(text.trim())])
  fragment.push([paragraph])
}

function putInRow(doc: Y.Doc, field: string, { part, text }: NonNullable<Displaced['row']>): void {
  const rowsOf = (name: string): Row[] => readRows(doc.getArray(name))
  const decision = {
    ...NO_DECISION,
    inputs: rowsOf('decision.inputs'),
    outputs: rowsOf('decision.outputs'),
  } as Decision
  const blanks: Record<string, Row> = {
    'decision.inputs': { name: freeName(decision, 'input'), label: '', type: 'int', choices: [] },
    'decision.outputs': { name: freeName(decision, 'output'), label: '', expression: '' },
    'decision.examples': { label: '', inputs: {}, expected: {} },
  }
  writeRows(doc.getArray(field), [...rowsOf(field), { ...blanks[field], [part]: text }])
}
