import { deskPaths } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Heading, Narrow, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { filterRulings } from '@/lib/domain/review/filter-rulings'
import { searchRulings } from '@/lib/server/published/search'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'

export const generateMetadata = titled('ruling.rulings')

const PAGE_SIZE = 30

export default rulesetPage('read-proposals', async ({ view, ruleset, query }) => {
  const here = deskPaths.rulings(ruleset)
  const text = query.q?.trim()
  const hits = text ? searchRulings(view, { text, includeRetired: true, page: query.page, size: PAGE_SIZE }).hits : null
  const { rulings, conditions } = filterRulings(view, query, new Date())
  const page = hits ? { ...hits, items: hits.items.map((hit) => hit.ruling) } : pageOf(rulings, query.page, PAGE_SIZE)

  return (
    <Narrow>
      <Heading title={t('ruling.rulings')}>{t('ruling.everyPublishedRuling')}</Heading>
      <SearchForm action={here} label={t('ruling.findARuling')} placeholder={t('ruling.wordsId')} query={text} />
      {!text && conditions.length > 0 && (
        <p>
          <strong>{t('count.rulings', { count: page.total })}</strong>: {conditions.join('; ')}.{' '}
          <a href={here}>{t('ruling.showAll')}</a>
        </p>
      )}
      {page.total === 0 && (text || conditions.length === 0) ? (
        <p>{text ? t('ruling.nothingMatchesTry') : t('ruling.nothingPublishedYet')}</p>
      ) : (
        <RowList>
          {page.items.map((ruling) => (
            <li key={ruling.id}>
              <RulingLink view={view} ruling={ruling} href={deskPaths.ruling(ruleset, ruling.id)} />
            </li>
          ))}
        </RowList>
      )}
      <Pager page={page} path={here} query={query} />
    </Narrow>
  )
})
