'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Cluster, Lines, Muted, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { rich } from '@/components/ui/rich'
import type { Displaced } from '@/lib/domain/live/offers'
import { inQuotes, t } from '@/lib/domain/messages/message'
import type { WordingField } from '@/lib/domain/rulings/content'
import { fieldLabel } from '@/lib/domain/rulings/fields'
import { useEditorContext } from './context'
import type { Draft } from './live/live-draft'

/** How many letters are shown on each side of the words. */
const CONTEXT = 40

/** The member's words that the shared document could not keep in their place, each with an offer to put them back. */
export function DisplacedWords({ name, displaced }: { name: string; displaced: Draft['displaced'] }): ReactNode {
  const { live } = useEditorContext()
  if (displaced.length === 0) return null
  return (
    <Notice tone="warn" title={t('editor.someYourWords')} id={name} data-field={name}>
      <p>{t('editor.someoneChangedParagraph')}</p>
      {displaced.map((words) => (
        <TightStack key={words.id}>
          <Quoted words={words} />
          <Muted>
            <Place words={words} />
          </Muted>
          <Cluster>
            <Button onClick={() => live.answer(words, true)}>{t('editor.putThemBack')}</Button>
            <Button look="quiet" onClick={() => confirm(t('editor.discardTheseWords')) && live.answer(words, false)}>
              {t('editor.discardThem')}
            </Button>
          </Cluster>
        </TightStack>
      ))}
    </Notice>
  )
}

/** Warns that the text may be incomplete: a word can be cut in two until its typist puts the rest back. */
export function DisplacedOfOthers({ displaced }: { displaced: Displaced[] }): ReactNode {
  if (displaced.length === 0) return null
  return (
    <Notice tone="warn" title={t('editor.someColleaguesWords')}>
      <p>{t('editor.theyLostTheir')}</p>
      {displaced.map((words) => (
        <Quoted key={words.id} words={words} />
      ))}
    </Notice>
  )
}

/** Asks for a second look at a change in which two people's edits crossed. */
export function CrossedEdits({ name, onRead }: { name: string; onRead(): void }): ReactNode {
  return (
    <Notice tone="warn" title={t('editor.youColleagueChanged')} id={name} data-field={name}>
      <p>{t('editor.readAnswerNote')}</p>
      <div>
        <Button onClick={onRead}>{t('editor.iRead')}</Button>
      </div>
    </Notice>
  )
}

function Quoted({ words: { field, text } }: { words: Displaced }): ReactNode {
  return (
    <Lines>
      <span className={layout.label}>{fieldLabel(field.split('.')[0] as WordingField)}</span> {inQuotes(text.trim())}
    </Lines>
  )
}

function Place({ words }: { words: Draft['displaced'][number] }): ReactNode {
  if (!words.surroundings) return describeLostPlace(words)
  const { before, after } = words.surroundings
  return rich('editor.themReads', {
    before: before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before,
    mark: <mark>{words.text}</mark>,
    after: after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after,
  })
}

function describeLostPlace({ row, lead, trail }: Displaced): string {
  if (row) return t('editor.theirRowRemoved', { text: row.text.trim() })
  if (lead.trim()) return t('editor.typedAfter', { lead: lead.trim() })
  return trail.trim() ? t('editor.typedBefore', { trail: trail.trim() }) : t('editor.contextGone')
}
