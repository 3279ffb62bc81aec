'use client'

import { type Editor, EditorContent, type UseEditorOptions, useEditor } from '@tiptap/react'
import { type ReactNode, useContext, useState } from 'react'
import { extensions } from '@/lib/domain/richtext/extensions'
import { isEmpty, type RichText } from '@/lib/domain/richtext/nodes'
import { FieldGroup, type Labelled } from '../ui/fields'
import { MarkUnsaved } from '../ui/form'
import styles from './editor.module.css'
import { fitPastedHtml } from './paste'
import prose from './prose.module.css'
import { Toolbar } from './toolbar'

interface Props extends Labelled {
  ruleset: string
}

/** Inside a form, it sends its document as JSON under `name`. The server makes that canonical. */
export function RichTextEditor({
  initial,
  onChange,
  ...field
}: Props & { initial: RichText; onChange?(text: RichText): void }): ReactNode {
  const [json, setJson] = useState(() => JSON.stringify(initial))
  const markUnsaved = useContext(MarkUnsaved)
  const editor = useRichText(field.label, {
    extensions,
    content: isEmpty(initial) ? '' : initial,
    onUpdate({ editor }) {
      // Through a string: ProseMirror's attributes have no prototype, and React will not send those to the server.
      const typed = JSON.stringify(editor.getJSON())
      setJson(typed)
      markUnsaved()
      onChange?.(JSON.parse(typed))
    },
  })
  return (
    <>
      <input type="hidden" name={field.name} value={json} />
      <RichTextField editor={editor} {...field} />
    </>
  )
}

export function useRichText(label: string, options: UseEditorOptions): Editor | null {
  return useEditor({
    ...options,
    immediatelyRender: false,
    // Markdown shortcuts would eat the signs of a rule, as in "D6 * 2 or D3 * 2", "- 1 to hit" and "> 6 inches".
    enableInputRules: false,
    enablePasteRules: ['link'],
    editorProps: {
      transformPastedHTML: fitPastedHtml,
      // In two steps, since a shared document would take "must" over "may" as keeping the "m". A colleague's edit at the
      // same time could then part that letter from the rest of its word.
      handleTextInput(view, from, to, text) {
        const { selection } = view.state
        if (view.composing || selection.empty || from !== selection.from || to !== selection.to) return false
        view.dispatch(view.state.tr.deleteSelection())
        view.dispatch(view.state.tr.insertText(text).scrollIntoView())
        return true
      },
      attributes: {
        class: `${prose.prose} ${styles.page}`,
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
      },
    },
  })
}

export function RichTextField({ editor, ruleset, ...field }: Props & { editor: Editor | null }): ReactNode {
  return (
    <FieldGroup {...field}>
      <div className={styles.editor}>
        {editor && <Toolbar editor={editor} ruleset={ruleset} label={field.label} />}
        <EditorContent editor={editor} />
      </div>
    </FieldGroup>
  )
}
