'use client'

import { EditorContent, useEditor } from '@tiptap/react'
import { type ReactNode, useState } from 'react'
import { extensions } from '@/lib/domain/richtext/extensions'
import { isEmpty, type RichText } from '@/lib/domain/richtext/nodes'
import { FieldGroup, type Labelled } from '../ui/fields'
import styles from './editor.module.css'
import { fitPastedHtml } from './paste'
import prose from './prose.module.css'
import { Toolbar } from './toolbar'

interface Props extends Labelled {
  ruleset: string
  initial: RichText
  /** The document as Tiptap has it. The server makes it canonical. */
  onChange?(text: RichText): void
}

/** Inside a form, it sends its document as JSON under `name`. */
export function RichTextEditor({ ruleset, initial, onChange, ...field }: Props): ReactNode {
  const [json, setJson] = useState(() => JSON.stringify(initial))
  const editor = useEditor({
    extensions,
    content: isEmpty(initial) ? '' : initial,
    immediatelyRender: false,
    editorProps: {
      transformPastedHTML: fitPastedHtml,
      attributes: {
        class: `${prose.prose} ${styles.page}`,
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': field.label,
      },
    },
    onUpdate({ editor }) {
      // Through a string: ProseMirror's objects have no prototype, and React will not send those to the server.
      const text = JSON.stringify(editor.getJSON())
      setJson(text)
      onChange?.(JSON.parse(text))
    },
  })

  return (
    <FieldGroup {...field}>
      <input type="hidden" name={field.name} value={json} />
      <div className={styles.editor}>
        {editor && <Toolbar editor={editor} ruleset={ruleset} label={field.label} />}
        <EditorContent editor={editor} />
      </div>
    </FieldGroup>
  )
}
