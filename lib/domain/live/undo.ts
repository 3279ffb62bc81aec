import * as Y from 'yjs'
import { linesMovedFrom, linesMovedTo, type Step, stepsIn } from './moves'

/**
 * After someone else's edit, forgets each step of the undo history that made or reshaped what they edited, and the steps
 * behind it. Yjs undoes a step by deleting what it made, which would delete or strand their words too.
 */
export function forgetUnsafeUndo(history: Y.UndoManager, { doc, local, changed }: Y.Transaction): void {
  if (local || !(history.canUndo() || history.canRedo())) return
  const edited = new Set([...changed.keys()].flatMap(({ _item }) => withHolders(_item)))
  for (const item of earlierForms(edited, doc)) edited.add(item)
  const reshapedEdited = (step: Step): boolean =>
    [...linesMovedFrom(step, doc), ...linesMovedTo(step, doc)].some((line) => edited.has(line))
  const copies = stepsIn(doc)
    .toArray()
    .filter((step) => step.client === doc.clientID && reshapedEdited(step))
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

/** An undo brings a deleted paragraph back as a new item, while older steps of the history still name the old one. */
function earlierForms(items: ReadonlySet<Y.Item>, { store }: Y.Doc): Y.Item[] {
  const cameBackAsOne = ({ redone }: Y.Item): boolean => {
    const next = redone && Y.getItem(store, redone)
    return next instanceof Y.Item && (items.has(next) || cameBackAsOne(next))
  }
  return [...store.clients.values()]
    .flat()
    .flatMap((item) => (item instanceof Y.Item && cameBackAsOne(item) ? item : []))
}
