import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { Details, EvidenceKind } from '@/lib/domain/evidence/item'
import { languageOptions } from '../options'

/** What is said about a note or a forum thread. With no `details`, it is a new one. */
export function DetailFields({ kind, details }: { kind: EvidenceKind; details?: Details }): ReactNode {
  const isForum = kind === 'forum'
  return (
    <>
      {isForum ? (
        <TextField name="address" label="Web address" type="url" defaultValue={details?.address} />
      ) : (
        <div className={layout.columns}>
          <TextField name="event" label="Event" defaultValue={details?.event} />
          {kind === 'note' && <TextField name="table" label="Table" defaultValue={details?.table} />}
        </div>
      )}
      <div className={layout.columns}>
        <TextField
          name="date"
          label={isForum ? 'Date captured' : 'Date'}
          hint={
            isForum && !details ? 'Today, if you leave it empty.' : 'A year alone will do: 2004, 2004-11 or 13.11.2004.'
          }
          defaultValue={details?.date ?? ''}
        />
        <Select
          name="language"
          label="Language"
          options={languageOptions(details?.language)}
          defaultValue={details?.language}
        />
      </div>
      <TextField name="title" label="Title (optional)" defaultValue={details?.title} />
    </>
  )
}
