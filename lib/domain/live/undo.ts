import * as Y from 'yjs'
import { linesMovedTo, stepsIn } from './moves'

/**
 * After someone else's edit, forgets each step of the undo history that made or reshaped what they edited, and the steps
 * behind it. Yjs undoes a step by deleting what it made, which would delete or strand their words too.
 */
export function forgetUnsafeUndo(history: Y.UndoManager, { doc, local, changed }: Y.Transaction): void {
  if (local) return
  const edited = new Set([...changed.keys()].flatMap(({ _item }) => withHolders(_item)))
  const copies = stepsIn(doc)
    .toArray()
    .filter((step) => step.client === doc.clientID && linesMovedTo(step, doc).some((line) => edited.has(line)))
    .flatMap(({ client, moves }) => moves.map((move) => Y.createID(client, move[3])))
  const builtOn = [...[...edited].map(({ id }) => id), ...copies]
  for (const stack of [history.undoStack, history.redoStack]) {
    const last = stack.findLastIndex(({ insertions }) => builtOn.some((id) => Y.isDeleted(insertions, id)))
    stack.splice(0, last + 1)
  }
}

/** The item, and the paragraph, list item, list or quote that it stands in. */
function withHolders(item: Y.Item | null): Y.Item[] {
  return item ? [item, ...withHolders((item.parent as Y.XmlFragment)._item)] : []
}
