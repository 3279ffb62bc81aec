import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { erratumRevisions } from '@/lib/domain/ledger/erratum'
import type { Erratum, Ruling, View } from '@/lib/domain/ledger/view'
import { describePlace } from '@/lib/domain/locator'
import { t } from '@/lib/domain/messages/message'
import { supersededBy } from '@/lib/domain/precedent/relations'
import { placeOfErratum } from '@/lib/domain/review/impact'
import { diffErratum } from '@/lib/domain/rulings/diff'
import { rulingsOnErratum } from '@/lib/domain/terms/errata-on-ruling'
import { termsOfErratum } from '@/lib/domain/terms/term-errata'
import type { LedgerEvent } from '@/lib/server/published/ledger'
import { deskPaths, paths, pathsIn, placePath } from '../paths'
import { ErratumWording } from '../review/erratum-parts'
import { Caption } from '../rulings/as-read'
import { FieldDiffs } from '../rulings/field-diffs'
import { RulingList } from '../rulings/ruling-link'
import { TranslationBadge } from '../rulings/translation-notes'
import { Disclosure, Heading, Lines, Muted, RowItem, RowList, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { rich } from '../ui/rich'
import { RulesetFrame } from './ruleset-frame'
import { TermRow } from './terms/terms-page'
import { howDecided, Votes } from './votes'

interface Props {
  view: View
  erratum: Erratum /** The ledger's entries about it. A saved or static copy has none. */
  events?: LedgerEvent[]
}

export function ErratumPage({ view, erratum, events }: Props): ReactNode {
  const { id, date, entries } = erratum
  const place = placeOfErratum(view, erratum)
  const { publication } = place
  const terms = termsOfErratum(view.register, erratum)
  const { bearing, samePage } = rulingsOnErratum(view, erratum)
  const revisions = erratumRevisions(erratum)
  return (
    <RulesetFrame view={view} narrow today={paths.erratum(id)}>
      <Heading
        title={<Caption view={view} of={erratum} />}
        above={
          <span>
            <a href={pathsIn(view).errata(view.slug)}>{t('reader.errata')}</a> › {id}{' '}
            <TranslationBadge view={view} of={erratum} />
          </span>
        }
      >
        {publication &&
          rich('reader.corrects', {
            link: <a href={placePath(view, publication.id, place)}>{describePlace(publication.name, place)}</a>,
          })}
        {date && ` ${t('reader.issued', { date: describeDate(date) })}`}
      </Heading>
      {terms.length > 0 && (
        <RowList aria-label={t('reader.terms')}>
          {terms.map((term) => (
            <TermRow key={term.id} view={view} term={term} />
          ))}
        </RowList>
      )}
      <ErratumWording view={view} erratum={erratum} as="h2" />
      <Rulings view={view} title={t('reader.supersedes')} rulings={supersededBy(view, id)} />
      <Rulings view={view} title={t('reader.rulingsOnItsSubject')} rulings={bearing}>
        {t('reader.theyStandUntil')}
      </Rulings>
      {samePage.length > 0 && (
        <Disclosure summary={t('reader.rulingsAlsoOnPage', { count: samePage.length })}>
          <RulingList view={view} rulings={samePage} />
        </Disclosure>
      )}
      {events && (
        <section className={layout.tight}>
          <h2 className={layout.label}>{t('reader.record')}</h2>
          <ol className={layout.rows}>
            {events.map(({ sequence, recordedAt, reason, decision }) => {
              const number = entries.indexOf(sequence)
              return (
                <RowItem key={sequence}>
                  <Muted>
                    <a href={paths.ledger(view.slug, sequence)}>
                      {t('reader.correctedOn', { isCorrection: number > 0, date: describeDate(recordedAt) })}
                    </a>{' '}
                    · {howDecided(decision)}
                  </Muted>
                  <Lines>{reason}</Lines>
                  <Votes decision={decision} />
                  {number > 0 && (
                    <FieldDiffs
                      fields={diffErratum(view.register, revisions[number - 1] ?? null, revisions[number] ?? null)}
                    />
                  )}
                </RowItem>
              )
            })}
          </ol>
          <TapLink href={deskPaths.erratum(view.slug, id)} rel="nofollow">
            {t('reader.membersSeeImpact')}
          </TapLink>
        </section>
      )}
    </RulesetFrame>
  )
}

interface ListProps {
  view: View
  title: string
  rulings: Ruling[]
  children?: ReactNode
}

function Rulings({ view, title, rulings, children }: ListProps): ReactNode {
  if (rulings.length === 0) return null
  return (
    <section className={layout.tight}>
      <h2 className={layout.label}>{title}</h2>
      {children && <Muted>{children}</Muted>}
      <RulingList view={view} rulings={rulings} />
    </section>
  )
}
