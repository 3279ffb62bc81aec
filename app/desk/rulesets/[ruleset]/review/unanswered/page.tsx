import { deskPaths } from '@/components/paths'
import { Heading, Narrow, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { allPhrasings } from '@/lib/domain/search/phrasings'
import { listUnanswered } from '@/lib/server/review/unanswered'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { QueryCard } from './query-card'

export const generateMetadata = titled('review.unansweredSearches')

export default rulesetPage('read-proposals', async ({ actor, view, rights, ruleset, query }) => {
  const { words, q: find, answered } = query
  const page = await listUnanswered(actor, { ruleset, page: query.page, words, find })
  const phrasings = allPhrasings(view)
  const added = phrasings.find(({ ruling }) => ruling.id === answered)
  return (
    <>
      <Heading title={t('review.unansweredSearches')}>
        {rich('review.whatReadersSearched', { link: linkTo(deskPaths.register(ruleset, 'terms')) })}
      </Heading>
      <Narrow>
        {added && (
          <Notice tone="good" role="status">
            <p>{t('review.nowLeadsTo', { words: added.text, id: added.ruling.id })}</p>
          </Notice>
        )}
        {words && <TapLink href={deskPaths.unanswered(ruleset)}>{t('review.allSearches')}</TapLink>}
        {!words && phrasings.length > 0 && (
          <TapLink href={deskPaths.phrasings(ruleset)}>
            {t('review.phrasingsSoFar', { count: phrasings.length })}
          </TapLink>
        )}
        {page.total === 0 && <p>{words ? t('review.searchHasLeft') : t('review.noSearchGone')}</p>}
        {page.items.map((row) => (
          <QueryCard key={row.words} view={view} rights={rights} row={row} find={words ? (find ?? '') : undefined} />
        ))}
        <Pager page={page} path={deskPaths.unanswered(ruleset)} />
      </Narrow>
    </>
  )
})
