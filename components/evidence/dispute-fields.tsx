import type { ReactNode } from 'react'
import { METHODS } from '@/lib/domain/ledger/story'
import { t } from '@/lib/domain/messages/message'
import { Choice, FieldGroup, TextArea, TextField } from '../ui/fields'
import layout from '../ui/layout.module.css'

/** The browser holds the limits too, since a note written offline meets the server's only later. */
export function DisputeFields({ event, autoFocus }: { event?: string; autoFocus?: boolean }): ReactNode {
  return (
    <>
      <TextArea name="question" label={t('evidence.whatDispute')} required maxLength={3000} autoFocus={autoFocus} />
      <TextArea name="decision" label={t('evidence.whatDecidedTable')} rows={2} maxLength={3000} />
      <FieldGroup name="method" label={t('evidence.how')}>
        <div className={layout.row}>
          {Object.entries(METHODS).map(([method, label]) => (
            <Choice key={method} type="radio" name="method" value={method} label={label} />
          ))}
        </div>
      </FieldGroup>
      <div className={layout.inline}>
        <TextField name="event" label={t('evidence.event')} defaultValue={event} maxLength={200} />
        <TextField name="table" label={t('evidence.table')} size={5} maxLength={50} />
      </div>
    </>
  )
}
