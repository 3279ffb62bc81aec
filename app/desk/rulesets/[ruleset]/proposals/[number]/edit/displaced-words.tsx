'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { WordingField } from '@/lib/domain/rulings/content'
import { fieldLabel } from '@/lib/domain/rulings/diff'
import { useEditorContext } from './context'
import type { Draft } from './live/live-draft'

/** The member's words that the shared document could not keep in their place, each with an offer to put them back. */
export function DisplacedWords({ name, displaced }: { name: string; displaced: Draft['displaced'] }): ReactNode {
  const { live } = useEditorContext()
  if (displaced.length === 0) return null
  return (
    <Notice tone="warn" title="Some of your words are not in the draft" id={name} data-field={name}>
      <p>Someone changed the paragraph or row that you were typing in, at the same time. They are kept here for you.</p>
      {displaced.map((words) => (
        <div key={words.id} className={layout.tight}>
          <p className={layout.lines}>
            <span className={layout.label}>{fieldLabel(words.field.split('.')[0] as WordingField)}</span> “
            {words.text.trim()}”
          </p>
          <p className={layout.muted}>{describePlace(words)}</p>
          <div className={layout.row}>
            <Button onClick={() => live.answer(words, true)}>Put them back</Button>
            <Button look="quiet" onClick={() => confirm('Discard these words?') && live.answer(words, false)}>
              Discard them
            </Button>
          </div>
        </div>
      ))}
    </Notice>
  )
}

function describePlace({ row, lead, trail, hasPlace }: Draft['displaced'][number]): string {
  if (row) return `Their row was removed. It comes back as “${row.text.trim()}”.`
  const beside = lead.trim() ? `after “…${lead.trim()}”` : trail.trim() && `before “${trail.trim()}…”`
  if (hasPlace) return `They go back ${beside || 'to where you typed them'}.`
  return `${beside ? `You typed them ${beside}. That` : 'The text around them'} is gone, so they go in a paragraph of their own at the end.`
}
