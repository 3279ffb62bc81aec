import type { ReactNode } from 'react'
import { Choice, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { Summary } from '@/lib/domain/council/change'
import { EDITORIAL_WORDS } from '@/lib/domain/council/editorial'

export function SummaryFields({
  summary,
  onChange,
}: {
  summary: Summary
  onChange(fields: Partial<Summary>): void
}): ReactNode {
  return (
    <section className={layout.card}>
      <h2>For the council</h2>
      <TextArea
        name="reason"
        label="Reason"
        hint="Why this should change. Once it is enacted, readers see this in the history."
        value={summary.reason}
        onChange={(event) => onChange({ reason: event.target.value })}
      />
      <TextField
        name="title"
        label="Title of the proposal (optional)"
        value={summary.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      <Choice
        name="editorial"
        label="This is editorial, so one approval is enough"
        hint={`Only for sections, terms, formatting, a source’s pages and up to ${EDITORIAL_WORDS} words of text. Not for a Yes or No, a negation or a number.`}
        checked={summary.editorial}
        onChange={(event) => onChange({ editorial: event.target.checked })}
      />
    </section>
  )
}
