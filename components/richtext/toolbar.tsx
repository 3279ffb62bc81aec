'use client'

import { type Editor, useEditorState } from '@tiptap/react'
import { AtSign, Bold, Italic, Link, List, ListOrdered, Quote, SquareCode } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { isSafeHref } from '@/lib/domain/richtext/nodes'
import { RulingPicker } from '../picker/ruling-picker'
import { Button, StackedButton } from '../ui/button'
import { TextField } from '../ui/fields'
import { labelAndHint } from '../ui/label-and-hint'
import { TightStack } from '../ui/layout'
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
  const [panel, setPanel] = useState<'link' | 'mention' | null>(null)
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
      </fieldset>
      {panel && (
        <div className={styles.panel}>
          {panel === 'link' && <LinkPanel editor={editor} onDone={() => setPanel(null)} />}
          {panel === 'mention' && (
            <RulingPicker ruleset={ruleset} label={t('editor.rulingToMention')} onPick={({ id }) => mention(id)} />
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
