'use client'

import { type ReactNode, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { shorten } from '@/lib/domain/text'
import { TextField } from '../ui/fields'
import { Muted, TightStack } from '../ui/layout'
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
  /** For a picker that a button has just opened. */
  autoFocus?: boolean
  onPick(ruling: Found): void
}

export function RulingPicker({ ruleset, label, except, retired, release, autoFocus, onPick }: Props): ReactNode {
  const [text, setText] = useState('')
  const found = useSearch(ruleset, text, { limit: 6, retired, release })?.filter((ruling) => ruling.id !== except)

  function pick(ruling: Found): void {
    setText('')
    onPick(ruling)
  }

  return (
    <TightStack>
      <TextField
        name="ruling-search"
        label={label}
        type="search"
        autoComplete="off"
        autoFocus={autoFocus}
        placeholder={t('editor.searchWordsId')}
        value={text}
        onValue={setText}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <TightStack aria-live="polite">
        {found?.length === 0 && <Muted>{t('editor.noRulingMatches')}</Muted>}
        {found?.map((ruling) => (
          <button key={ruling.id} type="button" className={styles.option} onClick={() => pick(ruling)}>
            <strong>{ruling.id}</strong>{' '}
            {ruling.status !== 'current' && <em>({t('ruling.state', { state: ruling.status })}) </em>}
            {shorten(ruling.question ?? ruling.snippet, 160)}
          </button>
        ))}
      </TightStack>
    </TightStack>
  )
}
