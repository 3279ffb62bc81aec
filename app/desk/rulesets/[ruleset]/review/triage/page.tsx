import { deskPage } from '@/app/desk/desk-page'
import { deskPaths, withQuery } from '@/components/paths'
import { TapLink } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { actorId, authorise } from '@/lib/domain/permissions'
import { currentRulings } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { dueIn } from '@/lib/domain/review/due'
import { queueFilterOf, rankedQueue } from '@/lib/domain/review/filter-queue'
import { needsTriage } from '@/lib/domain/review/queue'
import { readRuleTexts } from '@/lib/server/library/read-rules'
import { readQueue } from '@/lib/server/overlaps/read-queue'
import { titled } from '@/lib/web/page'
import { pairItem, rulingItem } from './item'
import { Triage } from './triage'

export const generateMetadata = titled('review.triageTitle')

const PAGE_SIZE = 60

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const isDue = query.queue === 'due'
  const queue = await readQueue(actor, params)
  const { view, rights, flagged, pending } = queue
  authorise(rights, 'review')
  const { slug, register } = view
  const filter = queueFilterOf(query)
  const all = isDue
    ? dueIn(view, new Date(), query.section, findItem(register.authorities, query.authority ?? '')).map(
        (ruling) => ({ kind: 'due', key: ruling.id, rulings: [ruling] }) as const,
      )
    : rankedQueue(view, queue, filter, new Date()).filter(needsTriage)
  const open = [...all].filter(({ key }) => !pending.has(key))
  const page = pageOf(open, query.page, PAGE_SIZE)
  // Confirming a flag moves it to the first page, but it must stay on the screen of the member who did that.
  const keys = query.keep?.split(',').slice(-PAGE_SIZE) ?? []
  const kept = open.filter((item) => keys.includes(item.key) && !page.items.includes(item))
  const ruleTexts = await readRuleTexts(actor, params)
  const section = sectionLabel(register, query.section ?? '')

  return (
    <Triage
      ruleset={slug}
      member={actorId(actor)}
      items={[...page.items, ...kept].map((item) => {
        if (item.kind === 'overlap') return pairItem(view, item)
        const [ruling] = item.rulings
        return rulingItem(view, ruling, flagged.get(ruling) ?? [], ruleTexts, query.cause)
      })}
      underReview={currentRulings(view).flatMap(({ id, underReview }) => (underReview.length > 0 ? id : []))}
      costsVote={writingCostsVote(rights, view.settings.policy)}
      lacksOverlaps={queue.lacksOverlaps && !isDue}
      origin={
        <>
          <TapLink
            href={withQuery(
              isDue ? deskPaths.due(slug) : deskPaths.flags(slug),
              isDue ? { authority: query.authority } : filter,
            )}
          >
            {isDue ? t('review.reReview') : t('review.queue')}
          </TapLink>
          {section && ` › ${section}`}
          {page.last > 1 && ` · ${t('ui.pageOf', { number: page.number, last: page.last })}`}
        </>
      }
    >
      <Pager page={page} path={deskPaths.triage(slug)} query={{ ...query, keep: undefined }} />
    </Triage>
  )
})
