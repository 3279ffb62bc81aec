import type { ReactElement, ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { citesPages, countAuthorities } from '@/lib/domain/precedent/listings'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import { findItems } from '@/lib/domain/register/lookup'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { isRuling } from '@/lib/domain/search/analyse'
import type { Query, Results } from '@/lib/domain/search/search'
import { filedNames } from '@/lib/domain/terms/term-errata'
import { listed, shorten } from '@/lib/domain/text'
import { paths, pathsIn, withQuery } from '../../paths'
import { ErratumMeta } from '../../review/erratum-parts'
import { AuthorityTabs } from '../../rulings/authority-tabs'
import { FiledUnder } from '../../rulings/filed-under'
import { FoldedSame } from '../../rulings/folded-same'
import { FullQuestion } from '../../rulings/ruling-heading'
import { Question, RulingMeta } from '../../rulings/ruling-parts'
import { Muted, RowItem, RowList, Stack, TapLink, TightStack } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Marked } from '../../ui/marked'
import { Notice } from '../../ui/notice'
import { Pager } from '../../ui/pager'
import { linkTo, rich } from '../../ui/rich'
import { RulesetFrame } from '../ruleset-frame'
import { Successor } from '../successor'
import { TermRow } from '../terms/terms-page'
import { Filters } from './filters'
import { RulingSearch } from './form'

interface Props {
  view: View
  asked: Query
  results: Results
}

export function SearchPage({ view, asked, results }: Props): ReactNode {
  const { authority, section, term, status } = asked
  const { all: hits, terms, errata, retired, isUnanswered, missingId } = results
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
    withQuery(pathsIn(view).search(view.slug), { ...state, list: results.term && 1, ...change })
  const isAsked = Object.values(state).some(Boolean)
  const found = [
    t('count.rulings', { count: hits.total - errata.total }),
    ...(errata.total > 0 ? [t('count.errata', { count: errata.total })] : []),
  ]

  return (
    <RulesetFrame view={view} narrow today={withQuery(paths.search(view.slug), state)}>
      <Stack>
        <h1 className={layout.hidden}>{t('reader.search')}</h1>
        <RulingSearch view={view} query={text} hidden={{ authority: authority?.id }} />
        <div id="results" data-unanswered={(isUnanswered && !view.copy) || undefined}>
          <TightStack>
            {terms.length > 0 && hits.number === 1 && (
              <RowList aria-label={t('reader.terms')}>
                {terms.map((named) => (
                  <TermRow key={named.id} view={view} term={named} />
                ))}
              </RowList>
            )}
            {isAsked && authorities.length > 1 && (
              <AuthorityTabs
                look="scrolling"
                all={authorities}
                current={authority}
                href={(id) => href({ authority: id })}
              />
            )}
            <Filters view={view} asked={asked} shown={hits.items.map(({ subject }) => subject)} />
            {!isAsked && (
              <Muted>{t('reader.typeQuestionFew', { prefix: view.prefix, hasPages: citesPages(view) })}</Muted>
            )}
            {missingId && (
              <p>
                {t('reader.noSuchId', { id: missingId, isEvent: Boolean(view.past?.pack), isPast: Boolean(view.past) })}
              </p>
            )}
            {retired && hits.number === 1 && (
              <Notice>
                <p>{describeRetired(view, retired)}</p>
              </Notice>
            )}
            {isUnanswered && hits.number === 1 && terms.length === 0 && (
              <Unanswered view={view} text={text} hasHits={hits.total > 0} />
            )}
            {hits.total > 0 && (
              <ol className={layout.rows}>
                {hits.items.map(({ subject, headline, snippet }) => (
                  <RowItem key={subject.id}>
                    {isRuling(subject) ? (
                      <RulingMeta view={view} id={subject.id} content={subject.content} />
                    ) : (
                      <ErratumMeta view={view} erratum={subject} />
                    )}
                    {isRuling(subject) && subject.content.question && (
                      <FiledUnder view={view} content={subject.content} />
                    )}
                    <Question as="h2">
                      <a href={pathsIn(view)[isRuling(subject) ? 'ruling' : 'erratum'](subject.id)}>
                        {otherHeading(view, subject) || <Marked parts={headline} />}
                      </a>
                    </Question>
                    {isRuling(subject) && subject.content.title && subject.content.question && (
                      <FullQuestion>
                        <Marked parts={headline} />
                      </FullQuestion>
                    )}
                    <p>
                      <Marked parts={snippet} />
                    </p>
                    {isRuling(subject) && <FoldedSame view={view} ruling={subject} />}
                  </RowItem>
                ))}
              </ol>
            )}
            {isAsked && (
              <p className={`${layout.spread} ${layout.muted}`}>
                <span data-found>{t('reader.found', { found: listed(found) })}</span>
                <TapLink href={href({ status: status === 'current' && 'all' })}>
                  {status === 'current' ? t('reader.includeRetiredRulings') : t('reader.showCurrentRulings')}
                </TapLink>
              </p>
            )}
            <Pager page={hits} href={(page) => href({ page })} />
          </TightStack>
        </div>
      </Stack>
    </RulesetFrame>
  )
}

/** Says why the best match of a search no longer applies. */
function describeRetired(view: View, ruling: Ruling): ReactNode {
  const { status } = ruling.content
  const link = (id: string): ReactElement => <a href={pathsIn(view).ruling(id)}>{id}</a>
  const best = link(ruling.id)
  if (status.state === 'current') return null
  if (status.state === 'obsolete') return rich('reader.bestMatchObsolete', { best, reason: status.reason })
  if (isHouseRule(status.by.id)) return rich('reader.bestMatchOverridden', { best, link: link(status.by.id) })
  const successor = <Successor view={view} end={endOfSuccession(view, ruling)} />
  return rich('reader.bestMatchSuperseded', { best, successor })
}

function Unanswered({ view, text, hasHits }: { view: View; text: string; hasHits: boolean }): ReactNode {
  return (
    <p>
      {hasHits ? t('reader.nothingMatchesClosely') : t('reader.nothingMatches')}{' '}
      {rich('reader.tryOtherWords', {
        isCopy: Boolean(view.copy),
        faq: linkTo(pathsIn(view).faq(view.slug)),
        ask: linkTo(withQuery(paths.ask(view.slug), { q: text })),
      })}
    </p>
  )
}

/** Gives a ruling's short title or, if it has no question either, the names of its sections or terms. It is empty for anything else. */
function otherHeading(view: View, subject: Results['all']['items'][number]['subject']): string {
  if (!isRuling(subject)) return ''
  if (subject.content.title || subject.content.question) return subject.content.title ?? ''
  const sections = findItems(view.register.sections, subject.content.sections).map(({ name }) => name)
  return shorten(listed(sections) || filedNames(view, subject.content), 140)
}
