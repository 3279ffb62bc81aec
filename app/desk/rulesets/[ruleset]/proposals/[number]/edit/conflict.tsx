'use client'

import { type ReactNode, useState } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { RichTextEditor } from '@/components/richtext/editor'
import { Button } from '@/components/ui/button'
import { Choice, FieldGroup } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { Settlement } from '@/lib/domain/rulings/merge'
import type { DraftedChange, ShownClash } from '@/lib/server/drafting/read-draft'
import { useEditorContext } from './context'

interface Props {
  /** The change's key. */
  change: string
  conflict: NonNullable<DraftedChange['conflict']>
  /** New text has been typed, which is nowhere but on this page until the conflict is settled. */
  onWrite(): void
  onResolve(keep: Record<string, Settlement>): void
}

/** Shows both edits of each place in conflict, against the text that they both started from. */
export function Conflict({ change, conflict: { revision, fields }, onWrite, onResolve }: Props): ReactNode {
  const [keep, setKeep] = useState<Record<string, Settlement>>({})
  return (
    <>
      <Notice tone="warn" title="Conflict">
        Revision {revision} was published after this draft began, and changed the same thing. Settle each place below.
        Everything else is merged, and you can edit all of it afterwards.
      </Notice>
      {fields.map((clash) => {
        const places = fields.filter(({ field }) => field === clash.field)
        const count = places.length > 1 ? `, place ${places.indexOf(clash) + 1} of ${places.length}` : ''
        return (
          <Place
            key={clash.key}
            name={`conflicts.${change}.${clash.key}`}
            label={clash.published.label + count}
            clash={clash}
            chosen={keep[clash.key]}
            onWrite={onWrite}
            onChoose={(choice) => setKeep((others) => ({ ...others, [clash.key]: choice }))}
          />
        )
      })}
      <span>
        <Button onClick={() => onResolve(keep)}>Go on from revision {revision}</Button>
      </span>
    </>
  )
}

interface PlaceProps {
  name: string
  label: string
  clash: ShownClash
  chosen: Settlement | undefined
  onWrite(): void
  onChoose(choice: Settlement): void
}

function Place({ name, label, clash: { published, draft, text }, chosen, onWrite, onChoose }: PlaceProps): ReactNode {
  const { ruleset } = useEditorContext()
  // Kept while another choice is tried.
  const [written, setWritten] = useState(text)
  const isRewritten = typeof chosen === 'object'
  const radio = (choice: Settlement, words: string, hint?: string): ReactNode => (
    <Choice
      type="radio"
      name={name}
      label={words}
      hint={hint}
      checked={typeof choice === 'object' ? isRewritten : chosen === choice}
      onChange={() => onChoose(choice)}
    />
  )
  return (
    <FieldGroup name={name} label={label}>
      <div className={layout.columns}>
        <div>
          {draft && radio('published', 'Take the published text', 'This draft’s edit here is dropped.')}
          <DiffLines lines={published.lines} />
        </div>
        {draft && (
          <div>
            {radio(
              'draft',
              'Keep this draft’s text',
              'This undoes the published edit here, and the council is told so.',
            )}
            <DiffLines lines={draft.lines} />
          </div>
        )}
      </div>
      {written && radio('both', 'Keep both, the published text first')}
      {written && radio(written, 'Write it anew')}
      {written && isRewritten && (
        <RichTextEditor
          name={`${name}-text`}
          label={`New text: ${label}`}
          ruleset={ruleset}
          initial={written}
          onChange={(edited) => {
            setWritten(edited)
            onWrite()
            onChoose(edited)
          }}
        />
      )}
    </FieldGroup>
  )
}
