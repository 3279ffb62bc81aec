import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { actorId, authorise } from '@/lib/domain/permissions'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { dueIn } from '@/lib/domain/review/due'
import { filterFlagged } from '@/lib/domain/review/filter-flagged'
import { readRuleTexts } from '@/lib/server/library/read-rules'
import { readReview } from '@/lib/server/review/read-review'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { itemOf } from './item'
import { Triage } from './triage'

export const generateMetadata = titled('review.triageTitle')

const PAGE_SIZE = 60

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights, flagged, pending } = await readReview(actor, params)
  authorise(rights, 'review')
  const { slug, register } = view
  const isDue = query.queue === 'due'
  const queue = isDue
    ? dueIn(view, new Date(), query.section, findItem(register.authorities, query.authority ?? ''))
    : filterFlagged(flagged, query, new Date()).map(([ruling]) => ruling)
  const page = pageOf(
    queue.filter(({ id }) => !pending.has(id)),
    query.page,
    PAGE_SIZE,
  )
  const ruleTexts = await readRuleTexts(actor, params)
  const section = sectionLabel(register, query.section ?? '')

  return (
    <>
      <Heading
        title={t('review.triageTitle')}
        above={
          <span>
            <a href={isDue ? deskPaths.due(slug) : deskPaths.flags(slug)}>
              {isDue ? t('review.reReview') : t('review.flags')}
            </a>
            {section && ` › ${section}`} ·{' '}
            {t('review.queueSize', { count: page.total, pages: page.last, pageSize: PAGE_SIZE })}
          </span>
        }
      />
      <Triage
        ruleset={slug}
        member={actorId(actor)}
        items={page.items.map((ruling) => itemOf(view, ruling, flagged.get(ruling) ?? [], ruleTexts, query.cause))}
        costsVote={writingCostsVote(rights, view.settings.policy)}
      >
        <Pager page={page} path={deskPaths.triage(slug)} query={query} />
      </Triage>
    </>
  )
})
