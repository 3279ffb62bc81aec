'use client'

import type { ReactNode } from 'react'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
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
        label="Title of the erratum"
        value={erratum.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      <Select
        name={`${prefix}.publication`}
        label="Publication that it corrects"
        hint={publications.size === 0 && 'The register has no publications yet. Add this one under Register.'}
        options={[['', 'Choose…'], ...itemOptions(publications)]}
        value={findItem(publications, erratum.publication ?? '')?.id ?? ''}
        onChange={(event) => onChange({ publication: event.target.value || null })}
      />
      <div className={layout.columns}>
        <ParsedField
          name={`${prefix}.pages`}
          label="Pages"
          hint="Such as 97-98, 112."
          value={erratum.pages.join(', ')}
          parse={(text) => readPages(text) ?? undefined}
          fault="The pages must be numbers or ranges, such as 97-98, 112."
          onChange={(pages) => onChange({ pages })}
        />
        <DateField
          name={`${prefix}.date`}
          label="Date issued (optional)"
          hint="2004, 2004-10 or 2004-10-31."
          date={erratum.date}
          onChange={(date) => onChange({ date })}
        />
      </div>
      <ErratumImpact {...erratum} />
      <TextArea
        name={`${prefix}.text`}
        label="New wording"
        rows={5}
        value={erratum.text}
        onChange={(event) => onChange({ text: event.target.value })}
      />
      <TextArea
        name={`${prefix}.oldText`}
        label="Old wording (optional)"
        value={erratum.oldText}
        onChange={(event) => onChange({ oldText: event.target.value })}
      />
    </>
  )
}
