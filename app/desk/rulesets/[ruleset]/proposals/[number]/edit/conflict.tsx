'use client'

import { type ReactNode, useState } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { RichTextEditor } from '@/components/richtext/editor'
import { StackedButton } from '@/components/ui/button'
import { Choice, FieldGroup } from '@/components/ui/fields'
import { Columns } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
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
      <Notice tone="warn" title={t('editor.conflict')}>
        {t('editor.revisionPublishedAfter', { revision })}
      </Notice>
      {fields.map((clash) => {
        const places = fields.filter(({ field }) => field === clash.field)
        const { label } = clash.published
        const numbered = t('editor.placeOf', { label, index: places.indexOf(clash) + 1, count: places.length })
        return (
          <Place
            key={clash.key}
            name={`conflicts.${change}.${clash.key}`}
            label={places.length > 1 ? numbered : label}
            clash={clash}
            chosen={keep[clash.key]}
            onWrite={onWrite}
            onChoose={(choice) => setKeep((others) => ({ ...others, [clash.key]: choice }))}
          />
        )
      })}
      <StackedButton onClick={() => onResolve(keep)}>{t('editor.goFromRevision', { revision })}</StackedButton>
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
      <Columns>
        <div>
          {draft && radio('published', t('editor.takePublishedText'), t('editor.draftsEditHere'))}
          <DiffLines lines={published.lines} />
        </div>
        {draft && (
          <div>
            {radio('draft', t('editor.keepDraftsText'), t('editor.undoesPublishedEdit'))}
            <DiffLines lines={draft.lines} />
          </div>
        )}
      </Columns>
      {written && radio('both', t('editor.keepBothPublished'))}
      {written && radio(written, t('editor.writeItAnew'))}
      {written && isRewritten && (
        <RichTextEditor
          name={`${name}-text`}
          label={t('editor.newText', { label })}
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
