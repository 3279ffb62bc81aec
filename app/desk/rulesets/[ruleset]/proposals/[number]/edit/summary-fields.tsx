import type { ReactNode } from 'react'
import { Choice, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card } from '@/components/ui/layout'
import type { Summary } from '@/lib/domain/council/change'
import { EDITORIAL_WORDS } from '@/lib/domain/council/editorial'
import { t } from '@/lib/domain/messages/message'

interface Props {
  summary: Summary
  onChange(fields: Partial<Summary>): void
}

export function SummaryFields({ summary, onChange }: Props): ReactNode {
  return (
    <Card title={t('editor.forTheCouncil')}>
      <TextArea
        name="reason"
        {...labelAndHint('editor.reason')}
        value={summary.reason}
        onValue={(value) => onChange({ reason: value })}
      />
      <TextField
        name="title"
        label={t('editor.titleProposalOptional')}
        value={summary.title}
        onValue={(value) => onChange({ title: value })}
      />
      <TextField
        type="date"
        name="notBefore"
        {...labelAndHint('editor.notBefore')}
        value={summary.notBefore ?? ''}
        onValue={(value) => onChange({ notBefore: value })}
      />
      <Choice
        name="editorial"
        label={t('editor.editorialSoOne')}
        hint={t('editor.onlySectionsTerms', { editorialWords: EDITORIAL_WORDS })}
        checked={summary.editorial}
        onChange={(event) => onChange({ editorial: event.target.checked })}
      />
    </Card>
  )
}
