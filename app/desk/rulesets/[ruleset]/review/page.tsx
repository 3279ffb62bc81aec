import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { CauseLine } from '@/components/review/cause'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Ago } from '@/components/ui/ago'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading, Muted, Narrow, RowItem, RowList, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { filterFlagged } from '@/lib/domain/review/filter-flagged'
import { flaggedSince } from '@/lib/domain/review/flags'
import { WAITS, type Wait } from '@/lib/domain/review/health'
import { type Review, readReview } from '@/lib/server/review/read-review'
import type { Query } from '@/lib/web/page'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'
import { restoreFlagAction } from './actions'
import { FlagLine, refOf } from './flag-line'

export const generateMetadata = titled('review.flags')

const PAGE_SIZE = 25

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const review = await readReview(actor, params)
  const { view, rights, flagged, pending, dismissed } = review
  const { slug } = view
  const here = deskPaths.flags(slug)
  const filter = { cause: query.cause, waiting: query.waiting }
  const rows = filterFlagged(flagged, filter, new Date())
  const page = pageOf(rows, query.page, PAGE_SIZE)
  const untriaged = rows.filter(([{ id }]) => !pending.has(id)).length
  const mayReview = may(rights, 'review')

  return (
    <>
      <Heading
        title={t('review.flags')}
        actions={
          mayReview &&
          untriaged > 0 && (
            <LinkButton look="primary" href={withQuery(deskPaths.triage(slug), filter)}>
              {t('review.triageRulings', { count: untriaged })}
            </LinkButton>
          )
        }
      >
        {t('review.flagSaysRulings')}
      </Heading>
      {query.dismissed ? (
        <Dismissed review={review} query={query} />
      ) : (
        <Narrow>
          <p className={layout.spread}>
            <span>
              {rich('review.rulingsFlagged', {
                strong: <strong />,
                count: page.total,
                hasCause: Boolean(filter.cause),
                cause: filter.cause?.replace(':', ' '),
                hasWait: Boolean(filter.waiting),
                wait: WAITS[filter.waiting as Wait]?.toLowerCase(),
              })}
              {(filter.cause || filter.waiting) && (
                <>
                  . <a href={here}>{t('review.showAll')}</a>
                </>
              )}
            </span>
            {dismissed.length > 0 && (
              <TapLink href={withQuery(here, { dismissed: 1 })}>
                {t('count.dismissedFlags', { count: dismissed.length })}
              </TapLink>
            )}
          </p>
          {flagged.size === 0 && <p>{rich('review.flagsAriseWhen', { link: linkTo(deskPaths.errata(slug)) })}</p>}
          <RowList aria-label={t('review.flaggedRulings')}>
            {page.items.map(([ruling, flags]) => (
              <RowItem key={ruling.id}>
                <RulingLink view={view} ruling={ruling} href={deskPaths.ruling(slug, ruling.id)} />
                {flags.map((flag) => (
                  <FlagLine
                    key={causeKey(flag.cause)}
                    view={view}
                    flag={flag}
                    offers={mayReview ? 'both' : 'nothing'}
                  />
                ))}
                <Muted>
                  {rich('review.flagged', { ago: <Ago time={flaggedSince(flags)} /> })}
                  {pending.has(ruling.id) && (
                    <>
                      {' · '}
                      <a href={deskPaths.proposal(slug, pending.get(ruling.id) ?? 0)}>
                        {t('review.inProposal', { pending: pending.get(ruling.id) })}
                      </a>
                    </>
                  )}
                </Muted>
              </RowItem>
            ))}
          </RowList>
          <Pager page={page} path={here} query={filter} />
        </Narrow>
      )}
    </>
  )
})

interface Props {
  review: Review
  query: Query
}

function Dismissed({ review: { view, rights, dismissed, flagged }, query }: Props): ReactNode {
  const here = deskPaths.flags(view.slug)
  const page = pageOf(dismissed, query.page, PAGE_SIZE)
  return (
    <Narrow>
      <p className={layout.spread}>
        <strong>{t('count.dismissedFlags', { count: page.total })}</strong>
        <TapLink href={here}>{t('review.rulingsStillFlagged', { count: flagged.size })}</TapLink>
      </p>
      <RowList aria-label={t('review.dismissedFlags')}>
        {page.items.map((flag) => (
          <RowItem key={flag.ruling.id + causeKey(flag.cause)}>
            <RulingLink view={view} ruling={flag.ruling} href={deskPaths.ruling(view.slug, flag.ruling.id)} />
            <CauseLine view={view} cause={flag.cause} />
            <Muted>
              {rich('review.dismissedBy', { by: flag.by, ago: <Ago time={flag.at} />, reason: flag.reason })}
            </Muted>
            {may(rights, 'review') && (
              <ActionButton action={restoreFlagAction.bind(null, refOf(view, flag))} look="quiet">
                {t('review.raiseItAgain')}
              </ActionButton>
            )}
          </RowItem>
        ))}
      </RowList>
      <Pager page={page} path={here} query={{ dismissed: 1 }} />
    </Narrow>
  )
}
