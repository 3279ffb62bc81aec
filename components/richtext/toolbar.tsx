'use client'

import { type ChainedCommands, type Editor, useEditorState } from '@tiptap/react'
import { AtSign, Bold, Italic, Link, List, ListOrdered, type LucideIcon, Quote, SquareCode } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { isSafeHref } from '@/lib/domain/richtext/nodes'
import { RulingPicker } from '../picker/ruling-picker'
import { Button } from '../ui/button'
import { TextField } from '../ui/fields'
import layout from '../ui/layout.module.css'
import styles from './editor.module.css'

const FORMATS: { name: string; label: string; icon: LucideIcon; toggle(chain: ChainedCommands): ChainedCommands }[] = [
  { name: 'bold', label: t('editor.bold'), icon: Bold, toggle: (chain) => chain.toggleBold() },
  { name: 'italic', label: t('editor.italic'), icon: Italic, toggle: (chain) => chain.toggleItalic() },
  { name: 'bulletList', label: t('editor.bullets'), icon: List, toggle: (chain) => chain.toggleBulletList() },
  { name: 'orderedList', label: t('editor.numbers'), icon: ListOrdered, toggle: (chain) => chain.toggleOrderedList() },
  { name: 'blockquote', label: t('editor.quote'), icon: Quote, toggle: (chain) => chain.toggleBlockquote() },
  { name: 'codeBlock', label: t('editor.diagram'), icon: SquareCode, toggle: (chain) => chain.toggleCodeBlock() },
]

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
        {FORMATS.map(({ name, label, icon: Icon, toggle }, index) => (
          <Button
            key={name}
            look="quiet"
            aria-pressed={active[index]}
            // Tiptap takes the focus back only a frame later, and what is typed until then would be lost.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => toggle(editor.chain().focus()).run()}
          >
            <Icon size={16} aria-hidden /> {label}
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
    <div className={layout.tight}>
      <TextField
        name="link-address"
        label={t('editor.addressLink')}
        hint={t('editor.startsHttpsHttp')}
        value={address}
        autoFocus
        onChange={(event) => setAddress(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          apply()
        }}
      />
      <span>
        <Button onClick={apply} disabled={href !== '' && !isSafeHref(href)}>
          {t('editor.apply')}
        </Button>
      </span>
    </div>
  )
}
