'use client'

import { type ReactNode, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { shorten } from '@/lib/domain/text'
import { TextField } from '../ui/fields'
import layout from '../ui/layout.module.css'
import styles from './ruling-picker.module.css'
import { type Found, useSearch } from './use-search'

interface Props {
  ruleset: string
  label: string
  /** A ruling not to offer. */
  except?: string
  retired?: boolean
  /** Search this release instead of today's rulings. */
  release?: string
  onPick(ruling: Found): void
}

export function RulingPicker({ ruleset, label, except, retired, release, onPick }: Props): ReactNode {
  const [text, setText] = useState('')
  const found = useSearch(ruleset, text, { limit: 6, retired, release })?.filter((ruling) => ruling.id !== except)

  function pick(ruling: Found): void {
    setText('')
    onPick(ruling)
  }

  return (
    <div className={layout.tight}>
      <TextField
        name="ruling-search"
        label={label}
        type="search"
        autoComplete="off"
        placeholder={t('editor.searchWordsId')}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div aria-live="polite" className={layout.tight}>
        {found?.length === 0 && <p className={layout.muted}>{t('editor.noRulingMatches')}</p>}
        {found?.map((ruling) => (
          <button key={ruling.id} type="button" className={styles.option} onClick={() => pick(ruling)}>
            <strong>{ruling.id}</strong> {ruling.status !== 'current' && <em>({ruling.status}) </em>}
            {shorten(ruling.question ?? ruling.snippet, 160)}
          </button>
        ))}
      </div>
    </div>
  )
}
