import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { Columns } from '@/components/ui/layout'
import type { Details, EvidenceKind } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { languageOptions } from '../options'

/** What is said about a note or a forum thread. With no `details`, it is a new one. */
export function DetailFields({ kind, details }: { kind: EvidenceKind; details?: Details }): ReactNode {
  const isForum = kind === 'forum'
  return (
    <>
      {isForum ? (
        <TextField name="address" label={t('evidence.webAddress')} type="url" defaultValue={details?.address} />
      ) : (
        <Columns>
          <TextField name="event" label={t('evidence.event')} defaultValue={details?.event} />
          {kind === 'note' && <TextField name="table" label={t('evidence.table')} defaultValue={details?.table} />}
        </Columns>
      )}
      <Columns>
        <TextField
          name="date"
          label={isForum ? t('evidence.dateCaptured') : t('evidence.date')}
          hint={isForum && !details ? t('evidence.todayIfYou') : t('evidence.yearAloneWill')}
          defaultValue={details?.date ?? ''}
        />
        <Select
          name="language"
          label={t('evidence.language')}
          options={languageOptions(details?.language)}
          defaultValue={details?.language}
        />
      </Columns>
      <TextField name="title" label={t('evidence.titleOptional')} defaultValue={details?.title} />
    </>
  )
}
