'use client'

import { type Editor, useEditorState } from '@tiptap/react'
import { AtSign, Bold, ImageIcon, Italic, Link, List, ListOrdered, Quote, SquareCode } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { isSafeHref } from '@/lib/domain/richtext/nodes'
import type { Diagram } from '@/lib/domain/richtext/pictures'
import { RulingPicker } from '../picker/ruling-picker'
import { Button, StackedButton } from '../ui/button'
import { TextField } from '../ui/fields'
import { labelAndHint } from '../ui/label-and-hint'
import { TightStack } from '../ui/layout'
import { DiagramPanel, pictureIn } from './diagram-panel'
import styles from './editor.module.css'

const FORMATS = [
  { name: 'bold', icon: Bold, command: 'toggleBold' },
  { name: 'italic', icon: Italic, command: 'toggleItalic' },
  { name: 'bulletList', icon: List, command: 'toggleBulletList' },
  { name: 'orderedList', icon: ListOrdered, command: 'toggleOrderedList' },
  { name: 'blockquote', icon: Quote, command: 'toggleBlockquote' },
  { name: 'codeBlock', icon: SquareCode, command: 'toggleCodeBlock' },
] as const

export function Toolbar({ editor, ruleset, label }: { editor: Editor; ruleset: string; label: string }): ReactNode {
  const [panel, setPanel] = useState<'link' | 'mention' | 'diagram' | null>(null)
  const [pasted, setPasted] = useState<File>()
  const selected = useEditorState({
    editor,
    selector: () => (editor.isActive('diagram') ? ({ ...editor.getAttributes('diagram') } as Diagram) : undefined),
  })

  useEffect(() => {
    const take = (event: ClipboardEvent | DragEvent): void => {
      const picture = pictureIn('clipboardData' in event ? event.clipboardData : event.dataTransfer)
      if (!picture) return
      // The editor leaves an event alone that has been handled.
      event.preventDefault()
      setPasted(picture)
      setPanel('diagram')
    }
    const listening = new AbortController()
    for (const name of ['paste', 'drop'] as const)
      editor.view.dom.addEventListener(name, take, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [editor])

  function closeDiagram(attrs?: Diagram): void {
    if (attrs) editor.chain().focus().insertContent({ type: 'diagram', attrs }).run()
    setPasted(undefined)
    setPanel(null)
  }
  const active = useEditorState({ editor, selector: () => FORMATS.map(({ name }) => editor.isActive(name)) })

  function mention(id: string): void {
    editor.chain().focus().insertContent({ type: 'mention', attrs: { id } }).run()
    setPanel(null)
  }

  return (
    <>
      <fieldset className={styles.toolbar} aria-label={t('editor.formatting', { label })}>
        {FORMATS.map(({ name, icon: Icon, command }, index) => (
          <Button
            key={name}
            look="quiet"
            aria-pressed={active[index]}
            // Tiptap takes the focus back only a frame later, and what is typed until then would be lost.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => editor.chain().focus()[command]().run()}
          >
            <Icon size={16} aria-hidden /> {t(`toolbar.${name}`)}
          </Button>
        ))}
        <Button
          look="quiet"
          aria-expanded={panel === 'link'}
          onClick={() => setPanel(panel === 'link' ? null : 'link')}
        >
          <Link size={16} aria-hidden /> {t('editor.link')}
        </Button>
        <Button
          look="quiet"
          aria-expanded={panel === 'mention'}
          onClick={() => setPanel(panel === 'mention' ? null : 'mention')}
        >
          <AtSign size={16} aria-hidden /> {t('editor.mention')}
        </Button>
        <Button
          look="quiet"
          aria-expanded={panel === 'diagram'}
          onClick={() => (panel === 'diagram' ? closeDiagram() : setPanel('diagram'))}
        >
          <ImageIcon size={16} aria-hidden /> {t('editor.diagram')}
        </Button>
      </fieldset>
      {panel && (
        <div className={styles.panel}>
          {panel === 'link' && <LinkPanel editor={editor} onDone={() => setPanel(null)} />}
          {panel === 'diagram' && (
            <DiagramPanel
              key={pasted?.lastModified ?? selected?.picture}
              pasted={pasted}
              edited={pasted ? undefined : selected}
              onDone={closeDiagram}
              onCancel={() => closeDiagram()}
            />
          )}
          {panel === 'mention' && (
            <RulingPicker
              ruleset={ruleset}
              label={t('editor.rulingToMention')}
              autoFocus
              onPick={({ id }) => mention(id)}
            />
          )}
        </div>
      )}
    </>
  )
}

function LinkPanel({ editor, onDone }: { editor: Editor; onDone(): void }): ReactNode {
  const [address, setAddress] = useState<string>(editor.getAttributes('link').href ?? '')
  const href = address.trim()

  function apply(): void {
    const chain = editor.chain().focus().extendMarkRange('link')
    if (!href) chain.unsetLink().run()
    else if (!isSafeHref(href)) return
    else if (editor.state.selection.empty && !editor.isActive('link')) {
      chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] }).run()
    } else chain.setLink({ href }).run()
    onDone()
  }

  return (
    <TightStack>
      <TextField
        name="link-address"
        {...labelAndHint('editor.addressLink')}
        value={address}
        autoFocus
        onValue={setAddress}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          apply()
        }}
      />
      <StackedButton onClick={apply} disabled={href !== '' && !isSafeHref(href)}>
        {t('editor.apply')}
      </StackedButton>
    </TightStack>
  )
}
