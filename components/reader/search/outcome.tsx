import type { ReactNode } from 'react'
import { numbersOf } from '@/lib/domain/ledger/numbering'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import { keptWords } from '@/lib/domain/review/kept-words'
import type { Query, Results } from '@/lib/domain/search/search'
import { listedInQuotes } from '@/lib/domain/text'
import { paths, pathsIn, withQuery } from '../../paths'
import { LinkButton } from '../../ui/button'
import { Cluster, Disclosure, Muted } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import { linkTo, rich } from '../../ui/rich'
import { canAsk } from '../can-ask'
import { Entry } from '../entry'
import { RulingErrata } from '../ruling/related'
import { Feedback } from './feedback'
import { HitList } from './hit-list'
import styles from './search.module.css'

/** A reader who judges a list reads only its first few. */
const JUDGED_HITS = 3

interface Props {
  view: View
  asked: Query
  results: Results
  /** The page of results that is shown. */
  hits: Results['all']
  /** The page has just offered a term whose name is close to the query. */
  isMistyped: boolean
  pager: ReactNode
}

/** Says how sure a search is, and shows its results accordingly. */
export function Outcome({ view, asked, results, hits, isMistyped, pager }: Props): ReactNode {
  const { confidence, answer, isQuestion, term, unmentioned } = results
  const text = asked.text.trim()
  const ask = canAsk(view) ? withQuery(paths.ask(view.slug), { q: text }) : null
  const takesFeedback = !view.copy && !view.isPrivate && keptWords(view, asked, results) !== null
  const feedbackOn = (ruling: Ruling): ReactNode =>
    takesFeedback && <Feedback view={view} text={text} ruling={ruling.id} ask={ask} />
  const isDoubtful = isQuestion || term !== null

  if (hits.number > 1 || (!isQuestion && !answer)) {
    return (
      <>
        {isQuestion && <Muted>{t('search.furtherResults')}</Muted>}
        {hits.total === 0 && /\d/.test(text) && !results.missingId && <p>{describeEmptyPlace(view, results)}</p>}
        <HitList view={view} hits={hits.items} isDoubtful={isDoubtful} />
        {pager}
      </>
    )
  }
  const others = answer ? hits.items.slice(1) : hits.items
  const count = hits.total - (answer ? 1 : 0)
  const list = (
    <>
      <HitList
        view={view}
        hits={others}
        isDoubtful
        after={(ruling, place) => place < JUDGED_HITS && feedbackOn(ruling)}
      />
      {pager}
    </>
  )
  if (answer) {
    return (
      <>
        <section className={styles.answer} aria-label={t('search.theAnswer')} data-confidence={confidence}>
          {isQuestion && <p className={layout.muted}>{t('search.checkItsQuestion')}</p>}
          {unmentioned.length > 0 && (
            <Notice tone="warn" title={t('search.doesNotMention', { words: listedInQuotes(unmentioned) })} />
          )}
          <Entry view={view} ruling={answer} as="h2" foldsSame />
          <RulingErrata view={view} id={answer.id} content={answer.content} onlyBearing />
          {feedbackOn(answer)}
        </section>
        {count > 0 && (
          <Disclosure summary={t('search.relatedResults', { count })} data-others>
            {list}
          </Disclosure>
        )}
      </>
    )
  }
  const browse = linkTo(pathsIn(view).faq(view.slug))
  if (confidence === 'unsure') {
    return (
      <>
        {count > 0 && (
          <Notice tone="neutral" title={t('search.mayNotAnswer')} data-confidence={confidence}>
            {ask && <p>{rich('search.ifNoneDoes', { ask: linkTo(ask) })}</p>}
          </Notice>
        )}
        {list}
      </>
    )
  }
  return (
    <>
      <Notice
        tone={isMistyped ? 'neutral' : 'warn'}
        title={isMistyped ? t('search.ifNotThatTerm') : t('search.noRulingAnswers', { hasHits: count > 0 })}
        data-confidence={confidence}
      >
        <p>{rich('search.tryOtherWords', { faq: browse })}</p>
        {ask && (
          <Cluster>
            <LinkButton look={isMistyped ? 'button' : 'primary'} href={ask}>
              {t('reader.askTheCouncil')}
            </LinkButton>
          </Cluster>
        )}
      </Notice>
      {count > 0 && (
        <Disclosure summary={t('search.distantResults', { count })} data-others>
          {list}
        </Disclosure>
      )}
    </>
  )
}

/** Says why a citation found nothing: its rule does not exist, or nothing cites it. */
function describeEmptyPlace(view: View, { jump }: Results): string {
  const place = jump?.kind === 'publication' ? jump : null
  const latest = numberingsOf(view, view.register.publications.get(place?.id ?? '')).at(-1)
  const number = place?.rules?.find((rule) => latest && !numbersOf(latest).has(rule))
  return latest && number ? t('reader.printingLacksRule', { name: latest.name, number }) : t('search.nothingAtPlace')
}
