'use client'

import { type ReactNode, useState } from 'react'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns, TightStack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { hasText } from '@/lib/domain/live/fields'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { findItem } from '@/lib/domain/register/lookup'
import { MAX_TITLE, VERDICTS, type Verdict, type Wording } from '@/lib/domain/rulings/content'
import { VERDICT_LABELS } from '@/lib/domain/rulings/labels'
import { verdictWarning } from '@/lib/domain/rulings/verdict'
import { itemOptions, languageOptions } from '../../../options'
import { CitationsField } from './citations-field'
import { useEditorContext } from './context'
import styles from './editor.module.css'
import { LinksField } from './filing-fields'
import { Fold } from './fold'
import { LanguageWarning } from './language-warning'
import { SharedText } from './live/shared-text'
import { MechanicsFields } from './mechanics/mechanics-fields'
import { DateField } from './parsed-field'
import { SectionsField, TermsField } from './register-fields'
import { Overlapping, SimilarRulings, useAlike } from './similar'

/** From about five lines of a heading on a phone, a question needs a short title, and that field comes out of its fold. */
const LONG_QUESTION = 180

const FOLDED_FIELDS = ['title', 'note', 'links', 'terms', 'authority', 'decided', 'language']

interface Props {
  /** The change's key. */
  change: string
  /** The ruling that is amended, if one is. */
  self?: string
  wording: Wording
  onChange(fields: Partial<Wording>): void
}

export function WordingFields({ change, self, wording, onChange }: Props): ReactNode {
  const { register, language } = useEditorContext()
  const prefix = `changes.${change}`
  // Once the field has moved up it stays, so that it is not taken away from under the caret.
  const [isLong, setLong] = useState(Boolean(wording.title))
  if (!isLong && (wording.question?.length ?? 0) > LONG_QUESTION) setLong(true)
  const titleField = (
    <TextField
      name={`${prefix}.title`}
      {...labelAndHint('editor.shortTitle')}
      maxLength={MAX_TITLE}
      value={wording.title ?? ''}
      onValue={(title) => onChange({ title })}
    />
  )
  const alike = useAlike(wording, self)
  const contradiction = verdictWarning(wording)

  return (
    <>
      <div className={styles.withVerdict}>
        <TextArea
          name={`${prefix}.question`}
          label={t('editor.question')}
          placeholder={t('editor.question.hint')}
          rows={2}
          value={wording.question ?? ''}
          onValue={(value) => onChange({ question: value })}
        />
        <Select
          name={`${prefix}.verdict`}
          label={t('editor.verdict')}
          options={[['', t('editor.none')], ...VERDICTS.map((verdict) => [verdict, VERDICT_LABELS[verdict]] as const)]}
          value={wording.verdict ?? ''}
          onValue={(value) => onChange({ verdict: (value as Verdict) || null })}
        />
      </div>
      {isLong && titleField}

      <SharedText name={`${prefix}.answer`} label={t('editor.answer')} change={change} field="answer" />
      {contradiction && (
        <Notice tone="warn" role="status">
          {contradiction}
        </Notice>
      )}
      <LanguageWarning wording={wording} />
      <Overlapping change={change} self={self} wording={wording} overlaps={alike.overlaps} />
      <div className={styles.withSections}>
        <TightStack>
          <CitationsField change={change} wording={wording} onChange={(citations) => onChange({ citations })} />
        </TightStack>
        <TightStack>
          <SectionsField
            name={`${prefix}.sections`}
            label={t('editor.sections')}
            hint={wording.sections.length === 0 && t('editor.noSectionStands')}
            chosen={wording.sections}
            onChange={(sections) => onChange({ sections })}
          />
          <SimilarRulings similar={alike.similar} />
        </TightStack>
      </div>
      <div className={styles.folds}>
        <Fold
          names={FOLDED_FIELDS.map((field) => `${prefix}.${field}`)}
          title={t('editor.authorityDateTerms')}
          isUsed={hasText(wording.note) || wording.links.length > 0}
        >
          <Columns>
            <Select
              name={`${prefix}.authority`}
              label={t('editor.authority')}
              options={itemOptions(register.authorities)}
              value={findItem(register.authorities, wording.authority)?.id}
              onValue={(value) => onChange({ authority: value })}
            />
            <DateField
              name={`${prefix}.decided`}
              {...labelAndHint('editor.dateDecided')}
              date={wording.decided}
              onChange={(decided) => onChange({ decided })}
            />
            <Select
              name={`${prefix}.language`}
              label={t('field.language')}
              options={[
                ['', t('editor.rulesetsLanguage', { language: languageName(language) })],
                ...languageOptions(wording.language).slice(1),
              ]}
              value={wording.language ?? ''}
              onValue={(value) => onChange({ language: value })}
            />
          </Columns>
          {!isLong && titleField}
          <TermsField
            name={`${prefix}.terms`}
            {...labelAndHint('editor.terms')}
            chosen={wording.terms}
            onChange={(terms) => onChange({ terms })}
          />
          <LinksField
            name={`${prefix}.links`}
            self={self}
            links={wording.links}
            onChange={(links) => onChange({ links })}
          />
          <SharedText name={`${prefix}.note`} {...labelAndHint('editor.archivistsNote')} change={change} field="note" />
        </Fold>
        <MechanicsFields prefix={prefix} wording={wording} onChange={onChange} />
      </div>
    </>
  )
}
