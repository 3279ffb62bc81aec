import type { ReactElement, ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { citesPages, countAuthorities } from '@/lib/domain/precedent/listings'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import { keptWords } from '@/lib/domain/review/kept-words'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import type { Query, Results } from '@/lib/domain/search/search'
import { termsMatching } from '@/lib/domain/terms/find-term'
import { listed } from '@/lib/domain/text'
import { paths, pathsIn, withQuery } from '../../paths'
import { AuthorityTabs } from '../../rulings/authority-tabs'
import { Muted, RowList, Stack, TapLink, TightStack } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import { Pager } from '../../ui/pager'
import { rich } from '../../ui/rich'
import { Entry } from '../entry'
import { RulesetFrame } from '../ruleset-frame'
import { Successor } from '../successor'
import { TermRow } from '../terms/terms-page'
import { Filters } from './filters'
import { RulingSearch } from './form'
import { houseRulesFor } from './house-rules'
import { Outcome } from './outcome'

interface Props {
  view: View
  asked: Query
  results: Results
  /** The reader has just given feedback, with no script to say so in place. */
  isThanked: boolean
}

export function SearchPage({ view, asked, results, isThanked }: Props): ReactNode {
  const { authority, section, term, status } = asked
  const { all: hits, terms, errata, retired, missingId } = results
  const isMistyped = !results.term && terms.length > 0 && termsMatching(view.register, asked.text).length === 0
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
  const isCounted = !view.copy && results.confidence !== 'answered' && keptWords(view, asked, results) !== null
  const areDistant = results.confidence === 'none' && hits.total > 0
  const found = [
    t('count.rulings', { count: hits.total - errata.total }),
    ...(errata.total > 0 ? [t('count.errata', { count: errata.total })] : []),
  ]

  return (
    <RulesetFrame view={view} narrow today={withQuery(paths.search(view.slug), state)}>
      <Stack>
        <h1 className={layout.hidden}>{t('reader.search')}</h1>
        <RulingSearch view={view} query={text} hidden={{ authority: authority?.id }} />
        <div id="results" data-counted={isCounted || undefined}>
          <TightStack>
            {isMistyped && hits.number === 1 && <h2>{t('search.didYouMeanTerm')}</h2>}
            {terms.length > 0 && hits.number === 1 && (
              <RowList aria-label={t('reader.terms')}>
                {terms.map((named) => (
                  <TermRow key={named.id} view={view} term={named} />
                ))}
              </RowList>
            )}
            {houseRulesFor(view, text, results).map((ruling) => (
              <Entry key={ruling.id} view={view} ruling={ruling} as="h2" />
            ))}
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
            {isThanked && <Notice tone="good" title={t('script.thanksForFeedback')} />}
            {missingId && (
              <p>
                {t('reader.noSuchId', { id: missingId, isEvent: Boolean(view.past?.pack), isPast: Boolean(view.past) })}
              </p>
            )}
            {retired && results.confidence !== 'none' && hits.number === 1 && (
              <Notice>
                <p>{describeRetired(view, retired)}</p>
              </Notice>
            )}
            <Outcome
              view={view}
              asked={asked}
              results={results}
              hits={hits}
              isMistyped={isMistyped}
              pager={<Pager page={hits} href={(page) => href({ page })} />}
            />
            {isAsked && (
              <p className={`${layout.spread} ${layout.muted}`}>
                <span data-found>
                  {t(areDistant ? 'search.foundDistant' : 'reader.found', { found: listed(found) })}
                </span>
                <TapLink href={href({ status: status === 'current' && 'all' })}>
                  {status === 'current' ? t('reader.includeRetiredRulings') : t('reader.showCurrentRulings')}
                </TapLink>
              </p>
            )}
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
