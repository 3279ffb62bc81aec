import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { translationHistory } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { describeStep } from '@/lib/domain/rulings/describe-step'
import type { HistoryEvent } from '@/lib/server/published/history'
import { paths, withQuery } from '../../paths'
import { WordsIn } from '../../rulings/translation-notes'
import { Disclosure, Lines, Muted, RowItem, TapLink } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { howDecided, Votes } from '../votes'
import styles from './history.module.css'

/** Shows a ruling's history, newest first. `events` come oldest first. */
export function Timeline({ id, events }: { id: string; events: HistoryEvent[] }): ReactNode {
  return (
    <ol className={styles.timeline}>
      {events
        .map((event, index) => (
          <RowItem key={event.sequence}>
            <h3>{describeStep(event, events.slice(0, index))}</h3>
            <Muted>
              {describeDate(event.recordedAt)} · {howDecided(event.decision)}
            </Muted>
            <Lines>{event.reason}</Lines>
            <Votes decision={event.decision} />
            {event.revision && <RevisionLinks id={id} number={event.revision.number} />}
          </RowItem>
        ))
        .reverse()}
    </ol>
  )
}

function RevisionLinks({ id, number }: { id: string; number: number }): ReactNode {
  return (
    <p className={layout.row}>
      <TapLink href={paths.revision(id, number)}>{t('reader.readRevision', { number })}</TapLink>
      {number > 1 && (
        <TapLink href={withQuery(paths.history(id), { from: number - 1, to: number })}>
          {t('reader.whatChangedInIt')}
        </TapLink>
      )}
    </p>
  )
}

/** Shows each translation that a ruling has had, newest first, with its words and the entry that published it. */
export function TranslationHistory({ view, id }: { view: View; id: string }): ReactNode {
  const steps = translationHistory(view).get(id) ?? []
  if (steps.length === 0) return null
  return (
    <section className={layout.stack}>
      <h2>{t('translation.translations')}</h2>
      <ol className={styles.timeline}>
        {steps.toReversed().map(({ sequence, recordedAt, language, words }) => (
          <RowItem key={`${sequence} ${language}`}>
            <h3>{t('translation.step', { language: languageName(language), isRemoved: !words })}</h3>
            <TapLink href={paths.ledger(view.slug, sequence)}>
              {describeDate(recordedAt)} · {t('reader.ledgerEntry', { sequence })}
            </TapLink>
            {words && (
              <Disclosure summary={t('translation.wordsAtTheTime')}>
                <WordsIn view={view} words={words} language={language} />
              </Disclosure>
            )}
          </RowItem>
        ))}
      </ol>
    </section>
  )
}
