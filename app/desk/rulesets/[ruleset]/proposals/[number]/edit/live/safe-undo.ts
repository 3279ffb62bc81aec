import { Extension } from '@tiptap/core'
import { Plugin } from '@tiptap/pm/state'
import { yUndoPluginKey } from '@tiptap/y-tiptap'
import type * as Y from 'yjs'
import { forgetUnsafeUndo } from '@/lib/domain/live/undo'

/** Keeps Undo from taking a colleague's words with it. */
export function safeUndo(doc: Y.Doc): Extension {
  const plugin = new Plugin({
    view(view) {
      const check = (transaction: Y.Transaction): void => {
        const history = yUndoPluginKey.getState(view.state)?.undoManager
        if (history) forgetUnsafeUndo(history, transaction)
      }
      doc.on('afterTransaction', check)
      return { destroy: () => doc.off('afterTransaction', check) }
    },
  })
  return Extension.create({ name: 'safeUndo', addProseMirrorPlugins: () => [plugin] })
}
