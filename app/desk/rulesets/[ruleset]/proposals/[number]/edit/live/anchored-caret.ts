import { Extension } from '@tiptap/core'
import { Plugin, TextSelection } from '@tiptap/pm/state'
import { type ProsemirrorBinding, relativePositionToAbsolutePosition, ySyncPluginKey } from '@tiptap/y-tiptap'
import type * as Y from 'yjs'
import { followCaret } from '@/lib/domain/live/follow'

/**
 * Keeps the caret with its letter or empty paragraph when someone else's edit comes in, also if that moves it.
 * Tiptap would look for a paragraph that reads the same, and so take a colleague's new empty one for the member's.
 */
export function anchoredCaret(doc: Y.Doc): Extension {
  let edit: Y.Transaction | undefined
  const remember = (transaction: Y.Transaction): void => {
    edit = transaction
  }
  const plugin = new Plugin({
    view() {
      doc.on('beforeObserverCalls', remember)
      return { destroy: () => doc.off('beforeObserverCalls', remember) }
    },
    appendTransaction(transactions, _, state) {
      if (!edit || edit.local || !transactions[0]?.getMeta(ySyncPluginKey)?.isChangeOrigin) return null
      const binding: ProsemirrorBinding | undefined = ySyncPluginKey.getState(state)?.binding
      const before = binding?.beforeTransactionSelection
      if (!binding || before?.type !== 'text') return null

      const anchor = positionAfter(edit, before.anchor, binding)
      const head = positionAfter(edit, before.head, binding)
      if (anchor === null || head === null || Math.max(anchor, head) > state.doc.content.size) return null
      const selection = TextSelection.between(state.doc.resolve(anchor), state.doc.resolve(head))
      return selection.eq(state.selection) ? null : state.tr.setSelection(selection)
    },
  })
  return Extension.create({ name: 'anchoredCaret', addProseMirrorPlugins: () => [plugin] })
}

/** Gives where a place is after the edit, or null if its paragraph is gone. */
function positionAfter(
  edit: Y.Transaction,
  place: Y.RelativePosition | null,
  { doc, type, mapping }: ProsemirrorBinding,
): number | null {
  const followed = place && followCaret(place, edit)
  return followed && relativePositionToAbsolutePosition(doc, type, followed, mapping)
}
