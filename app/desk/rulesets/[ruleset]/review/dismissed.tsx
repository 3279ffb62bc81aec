import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { CauseLine } from '@/components/review/cause'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Ago } from '@/components/ui/ago'
import { ActionButton } from '@/components/ui/form'
import { Muted, Narrow, RowItem, RowList, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import type { Queue } from '@/lib/server/overlaps/read-queue'
import type { FormAction } from '@/lib/web/forms/action'
import type { Query } from '@/lib/web/page'
import { putBackAction, restoreFlagAction } from './actions'
import { refOf } from './flag-line'
import { ItemSubject } from './queue-row'

const PAGE_SIZE = 25

/** All that archivists took off the queue, the latest first. */
export function Dismissed({
  queue: { view, rights, dismissed, setAside },
  query,
}: {
  queue: Queue
  query: Query
}): ReactNode {
  const here = deskPaths.flags(view.slug)
  const all = [...dismissed, ...setAside].sort((a, b) => b.at.localeCompare(a.at))
  const page = pageOf(all, query.page, PAGE_SIZE)
  const raiseAgain = (action: FormAction): ReactNode =>
    may(rights, 'review') && (
      <ActionButton action={action} look="quiet">
        {t('review.raiseItAgain')}
      </ActionButton>
    )
  return (
    <Narrow>
      <p className={layout.spread}>
        <strong>{t('review.dismissedCount', { count: page.total })}</strong>
        <TapLink href={here}>{t('review.backToQueue')}</TapLink>
      </p>
      <RowList aria-label={t('review.dismissedItems')}>
        {page.items.map((row) =>
          'item' in row ? (
            <RowItem key={row.item.key}>
              <ItemSubject view={view} item={row.item} />
              <Muted>
                {rich('review.setAsideBy', { kind: row.item.kind, by: row.by, ago: <Ago time={row.at} /> })}
              </Muted>
              {raiseAgain(putBackAction.bind(null, { ruleset: view.slug, kind: row.item.kind, key: row.item.key }))}
            </RowItem>
          ) : (
            <RowItem key={row.ruling.id + causeKey(row.cause)}>
              <RulingLink view={view} ruling={row.ruling} href={deskPaths.ruling(view.slug, row.ruling.id)} />
              <CauseLine view={view} cause={row.cause} />
              <Muted>
                {rich('review.dismissedBy', { by: row.by, ago: <Ago time={row.at} />, reason: row.reason })}
              </Muted>
              {raiseAgain(restoreFlagAction.bind(null, refOf(view, row)))}
            </RowItem>
          ),
        )}
      </RowList>
      <Pager page={page} path={here} query={{ dismissed: 1 }} />
    </Narrow>
  )
}
