'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { Displaced } from '@/lib/domain/live/offers'
import type { WordingField } from '@/lib/domain/rulings/content'
import { fieldLabel } from '@/lib/domain/rulings/diff'
import { useEditorContext } from './context'
import type { Draft } from './live/live-draft'

/** How many letters are shown on each side of the words. */
const CONTEXT = 40

/** The member's words that the shared document could not keep in their place, each with an offer to put them back. */
export function DisplacedWords({ name, displaced }: { name: string; displaced: Draft['displaced'] }): ReactNode {
  const { live } = useEditorContext()
  if (displaced.length === 0) return null
  return (
    <Notice tone="warn" title="Some of your words are not in the draft" id={name} data-field={name}>
      <p>Someone changed the paragraph or row that you were typing in, at the same time. They are kept here for you.</p>
      {displaced.map((words) => (
        <div key={words.id} className={layout.tight}>
          <Quoted words={words} />
          <p className={layout.muted}>
            <Place words={words} />
          </p>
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

/** Warns that the text may be incomplete: a word can be cut in two until its typist puts the rest back. */
export function DisplacedOfOthers({ displaced }: { displaced: Displaced[] }): ReactNode {
  if (displaced.length === 0) return null
  return (
    <Notice tone="warn" title="Some of a colleague’s words are not in the draft">
      <p>They lost their place when two people edited at once. Whoever typed them has been asked to put them back.</p>
      {displaced.map((words) => (
        <Quoted key={words.id} words={words} />
      ))}
    </Notice>
  )
}

/** Asks for a second look at a change in which two people's edits crossed. */
export function CrossedEdits({ name, onRead }: { name: string; onRead(): void }): ReactNode {
  return (
    <Notice tone="warn" title="You and a colleague changed one paragraph at the same time" id={name} data-field={name}>
      <p>
        Read the answer and the note below again. Sentences may not be in the order that you meant, and formatting may
        be missing.
      </p>
      <div>
        <Button onClick={onRead}>I have read it</Button>
      </div>
    </Notice>
  )
}

function Quoted({ words: { field, text } }: { words: Displaced }): ReactNode {
  return (
    <p className={layout.lines}>
      <span className={layout.label}>{fieldLabel(field.split('.')[0] as WordingField)}</span> “{text.trim()}”
    </p>
  )
}

function Place({ words }: { words: Draft['displaced'][number] }): ReactNode {
  if (!words.surroundings) return describeLostPlace(words)
  const { before, after } = words.surroundings
  return (
    <>
      With them it reads: “{before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before}
      <mark>{words.text}</mark>
      {after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after}”
    </>
  )
}

function describeLostPlace({ row, lead, trail }: Displaced): string {
  if (row) return `Their row was removed. It comes back as “${row.text.trim()}”.`
  const beside = lead.trim() ? `after “…${lead.trim()}”` : trail.trim() && `before “${trail.trim()}…”`
  return `${beside ? `You typed them ${beside}. That` : 'The text around them'} is gone, so they come back as a paragraph of their own.`
}
