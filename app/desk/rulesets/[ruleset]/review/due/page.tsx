import { deskPaths, withQuery } from '@/components/paths'
import { Meter } from '@/components/ui/bars'
import { LinkButton } from '@/components/ui/button'
import type { Option } from '@/components/ui/fields'
import { Select } from '@/components/ui/fields'
import { FilterForm } from '@/components/ui/filter-form'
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
import type { ReviewProgress } from '@/lib/domain/review/due'
import { countReviewed, NO_SECTION, type ReviewCount, reviewBySection } from '@/lib/domain/review/due'
import { withCount } from '@/lib/domain/text'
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
  const chosen = query.section && sections.filter(({ section }) => (section?.id ?? NO_SECTION) === query.section)
  const isUnderWay = (progress: ReviewProgress): boolean => {
    const { left, total } = countReviewed([progress], pending)
    return left > 0 && left < total
  }
  const isChosen = Boolean(authority || chosen)
  const shown = chosen || (authority ? sections : sections.filter(isUnderWay))
  const page = pageOf(shown, query.page, PAGE_SIZE)
  const mayReview = may(rights, 'review')

  const words = ({ total, done, proposed }: ReviewCount): string =>
    t('review.reviewedProposal', { done, total, proposed })
  const triage = (section?: string): string =>
    withQuery(deskPaths.triage(slug), { queue: 'due', section, authority: authority?.id })
  const all = countReviewed(shown, pending)
  const nameOf = ({ section }: ReviewProgress): string =>
    section ? sectionLabel(register, section.id) : t('review.inNoSection')
  const sectionChoices = sections.map(
    (progress): Option => [progress.section?.id ?? NO_SECTION, withCount(nameOf(progress), progress.due.length)],
  )

  return (
    <>
      <Heading
        title={t('review.reReview')}
        actions={
          mayReview &&
          isChosen &&
          all.left > 0 && (
            <LinkButton look="primary" href={triage(query.section)}>
              {t('review.triageRulings', { count: all.left })}
            </LinkButton>
          )
        }
      >
        {rich('review.rulingDueIf', { months: settings.reviewMonths, link: linkTo(deskPaths.settings(slug)) })}
      </Heading>
      <Narrow>
        <FilterForm action={here}>
          <Select
            name="authority"
            label={t('field.authority')}
            options={[['', t('review.any')], ...authorities.map(({ id, name }): Option => [id, name])]}
            defaultValue={authority?.id}
          />
          <Select
            name="section"
            label={t('review.section')}
            options={[['', t('review.any')], ...sectionChoices]}
            defaultValue={query.section}
          />
        </FilterForm>
        {!isChosen && <p>{sections.length === 0 ? t('review.noRulingPublished') : t('review.chooseWhereToStart')}</p>}
        {!isChosen && shown.length > 0 && <h2>{t('review.underWay')}</h2>}
        {isChosen && (
          <TightStack>
            <h2>{words(all)}</h2>
            <Meter share={all.done / (all.total || 1)} />
          </TightStack>
        )}
        <RowList aria-label={t('review.sections')}>
          {page.items.map((progress) => {
            const count = countReviewed([progress], pending)
            const id = progress.section?.id ?? NO_SECTION
            const name = nameOf(progress)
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
