import { Languages } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Erratum } from '@/lib/domain/ledger/erratum'
import { isOutdated, languageOfOriginal, translationsOf, wordsOfOriginal } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import type { Content } from '@/lib/domain/rulings/content'
import type { Translatable } from '@/lib/domain/rulings/translatable'
import { langOf, readersLanguage } from '../reading'
import { Prose } from '../richtext/prose'
import { Badge } from '../ui/badge'
import { Disclosure } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Notice } from '../ui/notice'
import { asRead, originalWith } from './as-read'
import styles from './ruling.module.css'
import { linksIn, Words } from './text-links'

interface Props {
  view: View
  /** A ruling's content, or an erratum. */
  of: Content | Erratum
}

/** Says that the words around it are a translation. */
export function TranslationBadge({ view, of }: Props): ReactNode {
  return asRead(view, of).state === 'translated' && <Badge icon={Languages}>{t('translation.badge')}</Badge>
}

/** Says why a reader gets the original, although there is a translation. */
export function OutdatedNotice({ view, of }: Props): ReactNode {
  return (
    asRead(view, of).state === 'outdated' && (
      <Notice tone="neutral" title={t('translation.isOutdated')}>
        <p>{t('translation.originalChangedSince')}</p>
      </Notice>
    )
  )
}

/**
 * Folds away what the reader was not given: the original of a translation, or the outdated translation. With `all`, the
 * translations into other languages follow.
 */
export function OtherVersions({ view, of, all }: Props & { all?: boolean }): ReactNode {
  const original = originalWith(view, of)
  const wanted = readersLanguage()
  if (!original?.translations || !wanted) return null
  const shown = asRead(view, of)
  const source = languageOfOriginal(view, original)
  const others = translationsOf(view, original).filter(
    ([language]) => language !== shown.language && (all || language === wanted),
  )
  return (
    <div>
      {shown.state === 'translated' && (
        <Disclosure summary={t('translation.showOriginal', { language: languageName(source) })}>
          <WordsIn view={view} words={wordsOfOriginal(original)} language={source} />
        </Disclosure>
      )}
      {others.map(([language, translation]) => (
        <Disclosure
          key={language}
          summary={t('translation.showTranslation', {
            language: languageName(language),
            isOutdated: isOutdated(original, translation),
          })}
        >
          <WordsIn view={view} words={translation.words} language={language} />
        </Disclosure>
      ))}
    </div>
  )
}

/** A title, question and answer, as they are given. */
export function WordsIn({ view, words, language }: { view: View; words: Translatable; language: string }): ReactNode {
  return (
    <div className={layout.tight} lang={langOf(language)}>
      {[words.title, words.question].map(
        (text, place) =>
          text && (
            <p key={String(place)} className={styles.question}>
              <Words view={view}>{text}</Words>
            </p>
          ),
      )}
      <Prose text={words.answer} links={linksIn(view)} />
    </div>
  )
}
