import type { ReactNode } from 'react'
import { Choice, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import type { Summary } from '@/lib/domain/council/change'
import { EDITORIAL_WORDS } from '@/lib/domain/council/editorial'
import { t } from '@/lib/domain/messages/message'
import { Fold } from './fold'

interface Props {
  summary: Summary
  onChange(fields: Partial<Summary>): void
}

export function ReasonField({ summary, onChange }: Props): ReactNode {
  return (
    <TextArea
      name="reason"
      rows={1}
      aria-required
      {...labelAndHint('editor.reason')}
      value={summary.reason}
      onValue={(value) => onChange({ reason: value })}
    />
  )
}

/** The fields of a proposal that most do without. */
export function SummaryOptions({ summary, onChange }: Props): ReactNode {
  const isUsed = Boolean(summary.title || summary.notBefore || summary.editorial)
  return (
    <Fold names={['title', 'notBefore', 'editorial']} title={t('editor.proposalOptions')} isUsed={isUsed}>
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
    </Fold>
  )
}
