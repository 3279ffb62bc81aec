'use client'

import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Option } from '@/components/ui/fields'
import { Select, TextField } from '@/components/ui/fields'
import { Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Cluster, Columns } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import type { BulkChange } from '@/lib/domain/review/bulk-change'
import { BULK_KINDS } from '@/lib/domain/review/bulk-change'

interface Props {
  /** How many rulings fit the filters, on all pages. */
  total: number
  sections: Option[]
  authorities: Option[]
}

/** The part of the table's form that says which change is made, and to which rulings. */
export function BulkFields({ total, sections, authorities }: Props): ReactNode {
  const [kind, setKind] = useState<BulkChange['kind']>('add-section')
  const [ticked, setTicked] = useState(0)
  const [reach, setReach] = useState('ticked')
  const card = useRef<HTMLElement>(null)
  useEffect(() => {
    const form = card.current?.closest('form')
    const count = (): void => setTicked(form?.querySelectorAll('[name=rulings]:checked').length ?? 0)
    count()
    form?.addEventListener('change', count)
    return () => form?.removeEventListener('change', count)
  }, [])
  const choose: Option = ['', t('editor.choose')]

  return (
    <Card ref={card} id="change-many" title={t('bulk.changeMany')}>
      <Columns>
        <Select
          name="reach"
          label={t('bulk.whichRulings')}
          options={[
            ['ticked', t('bulk.theTicked', { count: ticked })],
            ['all', t('bulk.allThatFit', { count: total })],
          ]}
          value={reach}
          onValue={setReach}
        />
        <Select
          name="change.kind"
          label={t('bulk.change')}
          options={BULK_KINDS.map((option) => [option, t(`bulkKind.${option}`)])}
          value={kind}
          onValue={(value) => setKind(value as BulkChange['kind'])}
        />
        {kind.endsWith('-section') && (
          <Select name="change.section" label={t('review.section')} options={[choose, ...sections]} />
        )}
        {kind.endsWith('-term') && <TextField name="change.term" label={t('bulk.termsName')} />}
        {kind === 'set-authority' && (
          <Select name="change.authority" label={t('field.authority')} options={authorities} />
        )}
        {kind === 'set-date' && <TextField name="change.decided" {...labelAndHint('editor.dateDecided')} />}
        {kind === 'add-source' && <TextField name="change.source" label={t('bulk.source')} />}
        {kind === 'obsolete' && (
          <TextField name="change.why" label={t('review.whyObsolete')} hint={t('bulk.readersSeeWhy')} />
        )}
      </Columns>
      <TextField name="reason" {...labelAndHint('bulk.reason')} />
      <Cluster>
        <Submit>{t('bulk.draftProposal', { count: reach === 'all' ? total : ticked })}</Submit>
        <Submit look="button" name="step" value="submit">
          {t('bulk.sendAtOnce')}
        </Submit>
      </Cluster>
    </Card>
  )
}
