import * as Y from 'yjs'
import { lineOf } from './letters'
import { linesMovedFrom, linesMovedTo, type Step, stepsIn } from './moves'

/** The people who have yet to read the text again. It is in the document, so that it outlasts their page. */
export function unreadCrossings(doc: Y.Doc): Y.Map<true> {
  return doc.getMap('crossed')
}

/**
 * Calls the listener whenever it turns out that someone reshaped a paragraph without having seen this copy's edits to it.
 * No word is lost by that, but formatting can be, and no merge can know in which order the two meant their sentences.
 */
export function onCrossedEdits(doc: Y.Doc, listener: () => void): void {
  stepsIn(doc).observe(({ changes, transaction }) => {
    if (transaction.local) return
    const arrived = [...changes.added].flatMap(({ content }): Step[] => content.getContent())
    if (arrived.some((step) => step.moves.length > 0 && crossesEditsOf(doc, step))) listener()
  })
}

function crossesEditsOf(doc: Y.Doc, step: Step): boolean {
  const firstUnseen = step.seen?.[doc.clientID] ?? 0
  const written = (doc.store.clients.get(doc.clientID) ?? []).flatMap((item) =>
    item instanceof Y.Item && item.id.clock + item.length > firstUnseen ? (lineOf({ item }) ?? []) : [],
  )
  const reshaped = stepsIn(doc)
    .toArray()
    .filter(({ client, clock }) => client === doc.clientID && clock >= firstUnseen)
    .flatMap((mine) => linesMovedFrom(mine, doc))
  const edited = new Set([...written, ...reshaped])
  return [...linesMovedFrom(step, doc), ...linesMovedTo(step, doc)].some((line) => edited.has(line))
}
