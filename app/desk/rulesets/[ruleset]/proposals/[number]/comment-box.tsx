'use client'

import { type ReactNode, useRef } from 'react'
import { type Labelled, TextArea } from '@/components/ui/fields'
import { t } from '@/lib/domain/messages/message'
import styles from './discussion.module.css'

/** A comment's text, with a list that puts "@Name" where the caret is. */
export function CommentBox({ names, ...field }: Omit<Labelled, 'name'> & { names: string[] }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null)

  function mention(name: string): void {
    const area = box.current
    if (!area) return
    const before = area.value.slice(0, area.selectionStart)
    area.setRangeText(`${/\S$/.test(before) ? ' ' : ''}@${name} `, area.selectionStart, area.selectionEnd, 'end')
    area.focus()
  }

  return (
    <>
      <TextArea ref={box} name="text" {...field} />
      <select
        className={styles.mention}
        aria-label={t('proposal.mentionAMember')}
        value=""
        onChange={(event) => mention(event.target.value)}
      >
        <option value="">{t('proposal.mentionPrompt')}</option>
        {[...new Set(names)].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </>
  )
}
