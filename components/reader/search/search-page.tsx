import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import { findItems } from '@/lib/domain/register/lookup'
import type { Wording } from '@/lib/domain/rulings/content'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { isRuling } from '@/lib/domain/search/analyse'
import type { Query, Results } from '@/lib/domain/search/search'
import { listed, shorten } from '@/lib/domain/text'
import { paths, pathsIn, withQuery } from '../../paths'
import { ErratumMeta } from '../../review/erratum-parts'
import { Question, RulingMeta } from '../../rulings/ruling-parts'
import layout from '../../ui/layout.module.css'
import { Marked } from '../../ui/marked'
import { Notice } from '../../ui/notice'
import { Pager } from '../../ui/pager'
import { linkTo, rich } from '../../ui/rich'
import { Tabs } from '../../ui/tabs'
import { RulesetFrame } from '../ruleset-frame'
import { Successor } from '../successor'
import { Filters } from './filters'
import { RulingSearch } from './form'

interface Props {
  view: View
  asked: Query
  results: Results
}

export function SearchPage({ view, asked, results }: Props): ReactNode {
  const { authority, section, term, status } = asked
  const { all: hits, errata, retired, isUnanswered, missingId } = results
  const text = asked.text.trim()
  const authorities = countAuthorities(view).map((entry) => entry.authority)
  const state = {
    q: text,
    authority: authority?.id,
    section: section?.id,
    term: term?.id,
    status: status !== 'current' && status,
  }
  const href = (change: Parameters<typeof withQuery>[1]): string =>
    withQuery(pathsIn(view).search(view.slug), { ...state, ...change })
  const isAsked = Object.values(state).some(Boolean)
  const found = [
    t('count.rulings', { count: hits.total - errata.total }),
    ...(errata.total > 0 ? [t('count.errata', { count: errata.total })] : []),
  ]

  return (
    <RulesetFrame view={view} narrow today={withQuery(paths.search(view.slug), state)}>
      <div className={layout.stack}>
        <h1 className={layout.hidden}>{t('reader.search')}</h1>
        <RulingSearch view={view} query={text} hidden={{ authority: authority?.id }} />
        <div id="results" data-unanswered={(isUnanswered && !view.copy) || undefined}>
          <div className={layout.tight}>
            {isAsked && authorities.length > 1 && (
              <Tabs
                look="scrolling"
                label={t('reader.authority')}
                tabs={[undefined, ...authorities].map((option) => ({
                  label: option?.name ?? t('reader.all'),
                  href: href({ authority: option?.id }),
                  isCurrent: option === authority,
                }))}
              />
            )}
            <Filters view={view} asked={asked} shown={hits.items.map(({ subject }) => subject)} />
            {!isAsked && <p className={layout.muted}>{t('reader.typeQuestionFew', { prefix: view.prefix })}</p>}
            {missingId && (
              <p>
                {t('reader.thereIsNo', {
                  missingId,
                  pack: view.past?.pack
                    ? t('reader.atThisEvent')
                    : view.past
                      ? t('reader.atThisTime')
                      : t('reader.inThisFaq'),
                })}
              </p>
            )}
            {retired && hits.number === 1 && <Retired view={view} ruling={retired} />}
            {isUnanswered && hits.number === 1 && <Unanswered view={view} text={text} hasHits={hits.total > 0} />}
            {hits.total > 0 && (
              <ol className={layout.rows}>
                {hits.items.map(({ subject, headline, snippet }) => (
                  <li key={subject.id} className={layout.tight}>
                    {isRuling(subject) ? (
                      <RulingMeta view={view} id={subject.id} content={subject.content} />
                    ) : (
                      <ErratumMeta view={view} erratum={subject} />
                    )}
                    <Question as="h2">
                      <a href={pathsIn(view)[isRuling(subject) ? 'ruling' : 'erratum'](subject.id)}>
                        {(isRuling(subject) && !subject.content.question && subjectOf(view, subject.content)) || (
                          <Marked parts={headline} />
                        )}
                      </a>
                    </Question>
                    <p>
                      <Marked parts={snippet} />
                    </p>
                  </li>
                ))}
              </ol>
            )}
            {isAsked && (
              <p className={`${layout.spread} ${layout.muted}`}>
                <span data-found>{t('reader.found', { found: listed(found) })}</span>
                <a className={layout.tap} href={href({ status: status === 'current' && 'all' })}>
                  {status === 'current' ? t('reader.includeRetiredRulings') : t('reader.showCurrentRulings')}
                </a>
              </p>
            )}
            <Pager page={hits} href={(page) => href({ page })} />
          </div>
        </div>
      </div>
    </RulesetFrame>
  )
}

function Retired({ view, ruling }: { view: View; ruling: Ruling }): ReactNode {
  const { status } = ruling.content
  const best = <a href={pathsIn(view).ruling(ruling.id)}>{ruling.id}</a>
  return (
    <Notice>
      {status.state === 'superseded' && isHouseRule(status.by.id) ? (
        <p>
          {rich('reader.bestMatchOverridden', {
            best: <>{best}</>,
            link: <a href={pathsIn(view).ruling(status.by.id)}>{status.by.id}</a>,
          })}
        </p>
      ) : status.state === 'superseded' ? (
        <p>
          {rich('reader.bestMatchSuperseded', {
            best: <>{best}</>,
            successor: <Successor view={view} end={endOfSuccession(view, ruling)} />,
          })}
        </p>
      ) : (
        <p>
          {rich('reader.bestMatchObsolete', {
            best: <>{best}</>,
            state: (status.state === 'obsolete' && status.reason) || '',
          })}
        </p>
      )}
    </Notice>
  )
}

function Unanswered({ view, text, hasHits }: { view: View; text: string; hasHits: boolean }): ReactNode {
  return (
    <p>
      {hasHits ? t('reader.nothingMatchesClosely') : t('reader.nothingMatches')}{' '}
      {rich('reader.tryOtherWords', {
        hasCopy: Boolean(view.copy),
        link: linkTo(pathsIn(view).faq(view.slug)),
        copy: (
          <>{!view.copy && rich('reader.askCouncil', { link: linkTo(withQuery(paths.ask(view.slug), { q: text })) })}</>
        ),
      })}
    </p>
  )
}

/** A statement's words are in its snippet, and make sense only under what it is about. */
function subjectOf({ register }: View, { sections }: Wording): string {
  return shorten(listed(findItems(register.sections, sections).map(({ name }) => name)), 140)
}
