'use client'

import type { ReactNode } from 'react'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { readPages } from '@/lib/domain/pages'
import { findItem } from '@/lib/domain/register/lookup'
import type { ErratumContent } from '@/lib/domain/rulings/erratum'
import { itemOptions } from '../../../options'
import { useEditorContext } from './context'
import { ErratumImpact } from './erratum-impact'
import { DateField, ParsedField } from './parsed-field'

interface Props {
  prefix: string
  erratum: ErratumContent
  onChange(fields: Partial<ErratumContent>): void
}

export function ErratumFields({ prefix, erratum, onChange }: Props): ReactNode {
  const { publications } = useEditorContext().register

  return (
    <>
      <TextField
        name={`${prefix}.title`}
        label={t('editor.titleErratum')}
        value={erratum.title}
        onValue={(value) => onChange({ title: value })}
      />
      <Select
        name={`${prefix}.publication`}
        label={t('editor.publicationCorrects')}
        hint={publications.size === 0 && t('editor.registerNoPublications')}
        options={[['', t('editor.choose')], ...itemOptions(publications)]}
        value={findItem(publications, erratum.publication ?? '')?.id ?? ''}
        onValue={(value) => onChange({ publication: value || null })}
      />
      <Columns>
        <ParsedField
          name={`${prefix}.pages`}
          {...labelAndHint('editor.pages')}
          value={erratum.pages.join(', ')}
          parse={(text) => readPages(text) ?? undefined}
          fault={t('editor.pagesMustNumbers')}
          onChange={(pages) => onChange({ pages })}
        />
        <DateField
          name={`${prefix}.date`}
          {...labelAndHint('editor.dateIssuedOptional')}
          date={erratum.date}
          onChange={(date) => onChange({ date })}
        />
      </Columns>
      <ErratumImpact {...erratum} />
      <TextArea
        name={`${prefix}.text`}
        label={t('editor.newWording')}
        rows={5}
        value={erratum.text}
        onValue={(value) => onChange({ text: value })}
      />
      <TextArea
        name={`${prefix}.oldText`}
        label={t('editor.oldWordingOptional')}
        value={erratum.oldText}
        onValue={(value) => onChange({ oldText: value })}
      />
    </>
  )
}
