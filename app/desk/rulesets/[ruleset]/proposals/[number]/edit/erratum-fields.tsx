'use client'

import type { ReactNode } from 'react'
import { useState } from 'react'
import { pictureIn } from '@/components/richtext/diagram-panel'
import { Button } from '@/components/ui/button'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Columns } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { isRulebook } from '@/lib/domain/citations/names'
import { t } from '@/lib/domain/messages/message'
import { readPages } from '@/lib/domain/pages'
import { isNumbered } from '@/lib/domain/register/edit'
import { findItem } from '@/lib/domain/register/lookup'
import { readRuleNumbers } from '@/lib/domain/rule-numbers'
import type { ErratumContent } from '@/lib/domain/rulings/erratum'
import { termsOfTitle } from '@/lib/domain/terms/term-errata'
import { itemOptions } from '../../../options'
import { useEditorContext } from './context'
import { DiagramsField } from './diagrams-field'
import { ErratumImpact } from './erratum-impact'
import { DateField, ParsedField } from './parsed-field'
import { TermsField } from './register-fields'

interface Props {
  prefix: string
  erratum: ErratumContent
  onChange(fields: Partial<ErratumContent>): void
}

export function ErratumFields({ prefix, erratum, onChange }: Props): ReactNode {
  const { register } = useEditorContext()
  const { publications } = register
  const { pages, rules = [], terms = [], diagrams = [] } = erratum
  const publication = findItem(publications, erratum.publication ?? '')
  const suggested = termsOfTitle(register, erratum.title).filter(({ id }) => !terms.includes(id))
  const [adding, setAdding] = useState<File | boolean>(false)
  // Once a field is there it stays, so that emptying it does not take it away from under the caret.
  const [hadPages] = useState(pages.length > 0)
  const [hadRules] = useState(rules.length > 0)
  const hasPages = hadPages || pages.length > 0 || (publication && !isNumbered(publication))
  const hasRules = hadRules || rules.length > 0 || (publication && isRulebook(publication))

  return (
    <>
      <TextField
        name={`${prefix}.title`}
        label={t('editor.titleErratum')}
        value={erratum.title}
        onValue={(value) => onChange({ title: value })}
      />
      <TermsField
        name={`${prefix}.terms`}
        {...labelAndHint('editor.termsCorrected')}
        chosen={terms}
        onChange={(chosen) => onChange({ terms: chosen })}
      />
      {suggested.length > 0 && (
        <Cluster>
          <span className={layout.muted}>{t('editor.titleSuggests')}</span>
          {suggested.map(({ id, name }) => (
            <Button key={id} onClick={() => onChange({ terms: [...terms, id] })}>
              {name}
            </Button>
          ))}
        </Cluster>
      )}
      <Columns>
        <Select
          name={`${prefix}.publication`}
          label={t('editor.publicationCorrects')}
          hint={
            terms.length > 0
              ? t('editor.termNeedsNoBook')
              : publications.size === 0 && t('editor.registerNoPublications')
          }
          options={[['', t('editor.choose')], ...itemOptions(publications)]}
          value={publication?.id ?? ''}
          onValue={(value) => onChange({ publication: value || null })}
        />
        {hasPages && (
          <ParsedField
            name={`${prefix}.pages`}
            {...labelAndHint('editor.pages')}
            value={pages.join(', ')}
            parse={(text) => readPages(text) ?? undefined}
            fault={t('editor.pagesMustNumbers')}
            onChange={(typed) => onChange({ pages: typed })}
          />
        )}
        {hasRules && (
          <ParsedField
            name={`${prefix}.rules`}
            {...labelAndHint('editor.rules')}
            value={rules.join(', ')}
            parse={(text) => readRuleNumbers(text) ?? undefined}
            fault={t('ruleset.notRuleNumber')}
            onChange={(typed) => onChange({ rules: typed })}
          />
        )}
        <DateField
          name={`${prefix}.date`}
          {...labelAndHint('editor.dateIssuedOptional')}
          date={erratum.date}
          onChange={(date) => onChange({ date })}
        />
      </Columns>
      <TextArea
        name={`${prefix}.text`}
        label={t('editor.newWording')}
        rows={5}
        onPaste={(event) => {
          const picture = pictureIn(event.clipboardData)
          if (picture) setAdding(picture)
        }}
        value={erratum.text}
        onValue={(value) => onChange({ text: value })}
      />
      <ErratumImpact {...erratum} />
      <DiagramsField
        name={`${prefix}.diagrams`}
        diagrams={diagrams}
        adding={adding}
        onAdding={setAdding}
        onChange={(all) => onChange({ diagrams: all })}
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
