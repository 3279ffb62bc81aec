import type { ReactNode } from 'react'
import { METHODS } from '@/lib/domain/ledger/story'
import { t } from '@/lib/domain/messages/message'
import { Choice, FieldGroup, TextArea, TextField } from '../ui/fields'
import { Cluster } from '../ui/layout'
import layout from '../ui/layout.module.css'

/** The fields of a referee's note. The browser checks their lengths, since an offline note reaches the server late. */
export function DisputeFields({ event, autoFocus }: { event?: string; autoFocus?: boolean }): ReactNode {
  return (
    <>
      <TextArea name="question" label={t('evidence.whatDispute')} required maxLength={3000} autoFocus={autoFocus} />
      <TextArea name="decision" label={t('evidence.whatDecidedTable')} rows={2} maxLength={3000} />
      <FieldGroup name="method" label={t('evidence.how')}>
        <Cluster>
          {Object.entries(METHODS).map(([method, label]) => (
            <Choice key={method} type="radio" name="method" value={method} label={label} />
          ))}
        </Cluster>
      </FieldGroup>
      <div className={layout.inline}>
        <TextField name="event" label={t('evidence.event')} defaultValue={event} maxLength={200} />
        <TextField name="table" label={t('evidence.table')} size={5} maxLength={50} />
      </div>
    </>
  )
}
