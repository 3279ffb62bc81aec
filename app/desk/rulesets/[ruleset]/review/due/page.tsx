import { deskPaths, withQuery } from '@/components/paths'
import { Meter } from '@/components/ui/bars'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { Tabs } from '@/components/ui/tabs'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { countReviewed, NO_SECTION, type ReviewCount, reviewBySection } from '@/lib/domain/review/due'
import { counted } from '@/lib/domain/text'
import { readReview } from '@/lib/server/review/read-review'
import { deskPage } from '../../../../desk-page'

export const metadata = { title: 'Re-review' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights, pending } = await readReview(actor, params)
  const { slug, settings, register } = view
  const here = deskPaths.due(slug)
  const authority = findItem(register.authorities, query.authority ?? '')
  const authorities = countAuthorities(view).map((entry) => entry.authority)
  const sections = reviewBySection(view, new Date(), authority)
  const page = pageOf(sections, query.page, 60)
  const mayReview = may(rights, 'review')

  const words = ({ total, done, proposed }: ReviewCount): string =>
    `${done.toLocaleString('en')} of ${total.toLocaleString('en')} reviewed${proposed > 0 ? `, ${proposed} in a proposal` : ''}`
  const triage = (section?: string): string =>
    withQuery(deskPaths.triage(slug), { queue: 'due', section, authority: authority?.id })
  const all = countReviewed(sections, pending)

  return (
    <>
      <Heading
        title="Re-review"
        actions={
          mayReview &&
          all.left > 0 && (
            <LinkButton look="primary" href={triage()}>
              Triage {counted(all.left, 'ruling')}
            </LinkButton>
          )
        }
      >
        A ruling is due if the council has not reviewed it since its adoption
        {settings.reviewMonths > 0 && `, or last did so over ${counted(settings.reviewMonths, 'month')} ago`}. The
        interval is in the <a href={deskPaths.settings(slug)}>settings</a>.
      </Heading>
      <div className={layout.measure}>
        {authorities.length > 1 && (
          <Tabs
            label="Authority"
            tabs={[undefined, ...authorities].map((option) => ({
              label: option?.name ?? 'All',
              href: withQuery(here, { authority: option?.id }),
              isCurrent: option === authority,
            }))}
          />
        )}
        {all.total === 0 ? (
          <p>No ruling is published yet. An archivist can import a FAQ or draft one.</p>
        ) : (
          <div className={layout.tight}>
            <h2>{words(all)}</h2>
            <Meter share={all.done / all.total} />
          </div>
        )}
        <ul className={layout.rows} aria-label="Sections">
          {page.items.map((progress) => {
            const own = countReviewed([progress], pending)
            const id = progress.section?.id ?? NO_SECTION
            const name = progress.section ? sectionLabel(register, id) : 'In no section'
            const list = withQuery(deskPaths.rulings(slug), { due: id, authority: authority?.id })
            return (
              <li key={id} className={layout.tight}>
                <p className={layout.spread}>
                  {progress.due.length > 0 ? <a href={mayReview && own.left > 0 ? triage(id) : list}>{name}</a> : name}
                  <span className={layout.muted}>{words(own)}</span>
                </p>
                <Meter share={own.done / own.total} />
              </li>
            )
          })}
        </ul>
        <Pager page={page} href={(number) => withQuery(here, { authority: authority?.id, page: number })} />
      </div>
    </>
  )
})
