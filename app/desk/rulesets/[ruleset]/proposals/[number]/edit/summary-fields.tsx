import type { ReactNode } from 'react'
import { Choice, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { Summary } from '@/lib/domain/council/change'
import { EDITORIAL_WORDS } from '@/lib/domain/council/editorial'
import { t } from '@/lib/domain/messages/message'

export function SummaryFields({
  summary,
  onChange,
}: {
  summary: Summary
  onChange(fields: Partial<Summary>): void
}): ReactNode {
  return (
    <section className={layout.card}>
      <h2>{t('editor.forTheCouncil')}</h2>
      <TextArea
        name="reason"
        label={t('editor.reason')}
        hint={t('editor.whyShouldChange')}
        value={summary.reason}
        onChange={(event) => onChange({ reason: event.target.value })}
      />
      <TextField
        name="title"
        label={t('editor.titleProposalOptional')}
        value={summary.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      <Choice
        name="editorial"
        label={t('editor.editorialSoOne')}
        hint={t('editor.onlySectionsTerms', { editorialWords: EDITORIAL_WORDS })}
        checked={summary.editorial}
        onChange={(event) => onChange({ editorial: event.target.checked })}
      />
    </section>
  )
}
