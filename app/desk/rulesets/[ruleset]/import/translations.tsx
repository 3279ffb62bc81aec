'use client'

import type { ReactNode } from 'react'
import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { joinFacts } from '@/components/ui/facts'
import { Select } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Disclosure, Lines, Muted, Narrow, RowItem, RowList, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { isLanguageQuestion } from '@/lib/domain/imports/summary'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { isErratumId } from '@/lib/domain/rulings/ids'
import { withCount } from '@/lib/domain/text'
import type { ImportPreview } from '@/lib/server/imports/preview-import'
import { languageOptions } from '../options'
import styles from '../translations/translations.module.css'
import type { Correcting } from './corrections'

const PAGE_SIZE = 20

/** Asks which language files of rulings or errata are in. A list of terms has its own question, and a translator's file says it. */
export function LanguageSetting({
  preview: { report, files, language },
  corrections,
  onCorrect,
}: Correcting): ReactNode {
  if (report.files.some(({ terms }) => terms) || !report.files.some(({ kind }) => kind === 'faq' || kind === 'errata'))
    return null
  const chosen = corrections.evidence?.language ?? ''
  const isAsked = files.some(({ problem }) => problem && isLanguageQuestion(problem))
  return (
    <Disclosure open={isAsked || chosen !== '' || undefined} summary={t('import.inAnotherLanguage')}>
      <Narrow>
        <Select
          name="language"
          {...labelAndHint('import.filesLanguage')}
          options={languageOptions(language)}
          value={chosen}
          onValue={(value) => onCorrect({ evidence: { ...corrections.evidence, language: value || undefined } })}
        />
      </Narrow>
    </Disclosure>
  )
}

/** Each translation beside its original. `onNew` takes the id of an original that an entry was wrongly paired with. */
export function TranslationList({
  preview: { report },
  onNew,
}: {
  preview: ImportPreview
  onNew?(id: string): void
}): ReactNode {
  const [number, setNumber] = useState(1)
  const all = report.files.flatMap(({ name: file, translations = [] }) => translations.map((one) => ({ ...one, file })))
  const changed = all.filter(({ outcome }) => outcome === 'created' || outcome === 'amended')
  if (changed.length === 0) return null
  const page = pageOf(changed, number, PAGE_SIZE)
  return (
    <Stack>
      <h2>{withCount(t('translation.translations'), changed.length)}</h2>
      <RowList>
        {page.items.map(({ file, line, id, language, matchedBy, original, text }) => (
          <RowItem key={`${id} ${language}`}>
            <Muted>
              {joinFacts([id, t('import.fileAndLine', { file, line }), t('import.matchedBy', { matchedBy })])}
            </Muted>
            <div className={styles.sides}>
              <Lines>{original}</Lines>
              <Lines lang={language}>{text}</Lines>
            </div>
            {onNew && matchedBy === 'order' && !isErratumId(id) && (
              <div className={layout.choices}>
                <Button look="quiet" onClick={() => onNew(id)}>
                  {t('import.noTranslationOf', { id })}
                </Button>
              </div>
            )}
          </RowItem>
        ))}
      </RowList>
      <Pager page={page} onTurn={setNumber} />
    </Stack>
  )
}
