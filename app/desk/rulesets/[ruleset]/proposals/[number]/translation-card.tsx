import type { ReactNode } from 'react'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { WordsIn } from '@/components/rulings/translation-notes'
import { Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { isEqual } from '@/lib/domain/canonical-json'
import type { ChangeOf } from '@/lib/domain/council/change'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { findOriginal, isOutdated, languageOfOriginal } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { say, t } from '@/lib/domain/messages/message'
import { changesToFollow } from '@/lib/domain/review/translation-progress'
import type { FieldDiff } from '@/lib/domain/rulings/diff'
import { untranslatedWarnings } from '@/lib/domain/rulings/language-of-words'
import { translationWarnings } from '@/lib/domain/rulings/translation-warnings'
import styles from '../../translations/translations.module.css'

/** A translation beside the words that it translates, with any warnings about it. */
export function TranslationBeside({
  view,
  change,
  fields,
}: {
  view: View
  change: ChangeOf<'translate'>
  fields: FieldDiff[]
}): ReactNode {
  const { id, language, original, before, words } = change
  const subject = findOriginal(view, id)
  const source = subject ? languageOfOriginal(view, subject) : rulesetLanguage(view)
  const warnings = words
    ? [...untranslatedWarnings(words, { from: source, into: language }), ...translationWarnings(original, words)].map(
        say,
      )
    : []
  const published = subject?.translations?.[language]
  const lagged = words && subject && published && isEqual(published.words, before) && isOutdated(subject, published)
  return (
    <>
      {lagged && (
        <Notice tone="warn" title={t('translation.endsOutdated')}>
          {published.original ? (
            <FieldDiffs fields={changesToFollow(subject, published.original)} />
          ) : (
            <p>{t('translation.changesUnknown')}</p>
          )}
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <div className={styles.sides}>
        <div className={layout.tight}>
          <p className={layout.label}>{t('translation.original', { language: languageName(source) })}</p>
          <WordsIn view={view} words={original} language={source} />
        </div>
        <div className={layout.tight}>
          <p className={layout.label}>{t('translation.translationInto', { language: languageName(language) })}</p>
          {words && (!before || fields.length === 0) ? (
            <WordsIn view={view} words={words} language={language} />
          ) : (
            <FieldDiffs fields={fields} />
          )}
          {words && isEqual(before, words) && <Muted>{t('translation.stillFits')}</Muted>}
        </div>
      </div>
    </>
  )
}
