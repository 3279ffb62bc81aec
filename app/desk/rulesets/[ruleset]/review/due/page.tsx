import { deskPaths, withQuery } from '@/components/paths'
import { AuthorityTabs } from '@/components/rulings/authority-tabs'
import { Meter } from '@/components/ui/bars'
import { LinkButton } from '@/components/ui/button'
import { Heading, Narrow, RowItem, RowList, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { countReviewed, NO_SECTION, type ReviewCount, reviewBySection } from '@/lib/domain/review/due'
import { readReview } from '@/lib/server/review/read-review'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'

export const generateMetadata = titled('review.reReview')

const PAGE_SIZE = 60

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights, pending } = await readReview(actor, params)
  const { slug, settings, register } = view
  const here = deskPaths.due(slug)
  const authority = findItem(register.authorities, query.authority ?? '')
  const authorities = countAuthorities(view).map((entry) => entry.authority)
  const sections = reviewBySection(view, new Date(), authority)
  const page = pageOf(sections, query.page, PAGE_SIZE)
  const mayReview = may(rights, 'review')

  const words = ({ total, done, proposed }: ReviewCount): string =>
    t('review.reviewedProposal', { done, total, proposed })
  const triage = (section?: string): string =>
    withQuery(deskPaths.triage(slug), { queue: 'due', section, authority: authority?.id })
  const all = countReviewed(sections, pending)

  return (
    <>
      <Heading
        title={t('review.reReview')}
        actions={
          mayReview &&
          all.left > 0 && (
            <LinkButton look="primary" href={triage()}>
              {t('review.triageRulings', { count: all.left })}
            </LinkButton>
          )
        }
      >
        {rich('review.rulingDueIf', { months: settings.reviewMonths, link: linkTo(deskPaths.settings(slug)) })}
      </Heading>
      <Narrow>
        {authorities.length > 1 && (
          <AuthorityTabs all={authorities} current={authority} href={(id) => withQuery(here, { authority: id })} />
        )}
        {all.total === 0 ? (
          <p>{t('review.noRulingPublished')}</p>
        ) : (
          <TightStack>
            <h2>{words(all)}</h2>
            <Meter share={all.done / all.total} />
          </TightStack>
        )}
        <RowList aria-label={t('review.sections')}>
          {page.items.map((progress) => {
            const count = countReviewed([progress], pending)
            const id = progress.section?.id ?? NO_SECTION
            const name = progress.section ? sectionLabel(register, id) : t('review.inNoSection')
            const list = withQuery(deskPaths.rulings(slug), { due: id, authority: authority?.id })
            return (
              <RowItem key={id}>
                <p className={layout.spread}>
                  {progress.due.length > 0 ? (
                    <a href={mayReview && count.left > 0 ? triage(id) : list}>{name}</a>
                  ) : (
                    name
                  )}
                  <span className={layout.muted}>{words(count)}</span>
                </p>
                <Meter share={count.done / count.total} />
              </RowItem>
            )
          })}
        </RowList>
        <Pager page={page} path={here} query={{ authority: authority?.id }} />
      </Narrow>
    </>
  )
})
