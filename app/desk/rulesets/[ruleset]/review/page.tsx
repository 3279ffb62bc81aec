import type { ComponentProps, ReactNode } from 'react'
import { deskPage } from '@/app/desk/desk-page'
import { deskPaths, withQuery } from '@/components/paths'
import { ErratumMeta } from '@/components/review/erratum-parts'
import { LinkButton } from '@/components/ui/button'
import type { Option } from '@/components/ui/fields'
import { Select } from '@/components/ui/fields'
import { FilterForm } from '@/components/ui/filter-form'
import { Card, Disclosure, Heading, Narrow, RowList, Stack, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { Tabs } from '@/components/ui/tabs'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import type { QueueFilter } from '@/lib/domain/review/filter-queue'
import { queueFilterOf, rankedQueue } from '@/lib/domain/review/filter-queue'
import type { Wait } from '@/lib/domain/review/health'
import { WAITS } from '@/lib/domain/review/health'
import type { QueueItem } from '@/lib/domain/review/queue'
import { groupByErratum, needsTriage, QUEUE_KINDS } from '@/lib/domain/review/queue'
import { withCount } from '@/lib/domain/text'
import type { Queue } from '@/lib/server/overlaps/read-queue'
import { readQueue } from '@/lib/server/overlaps/read-queue'
import { titled } from '@/lib/web/page'
import { sectionOptions } from '../options'
import { Dismissed } from './dismissed'
import { QueueRow } from './queue-row'

export const generateMetadata = titled('review.queueTitle')

const PAGE_SIZE = 25
const GROUPS_PER_PAGE = 10

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const queue = await readQueue(actor, params)
  const { view, rights, pending, dismissed, setAside } = queue
  const { slug } = view
  const here = deskPaths.flags(slug)
  const isGrouped = Boolean(query.byErratum)
  const filter = queueFilterOf(query)
  const state = { ...filter, byErratum: query.byErratum }
  const narrowed = (change: QueueFilter): QueueItem[] => rankedQueue(view, queue, { ...filter, ...change }, new Date())
  const hasErratum = (item: QueueItem): boolean =>
    item.kind === 'flag' && item.flags.some(({ cause }) => cause.kind === 'erratum')
  const items = isGrouped ? narrowed({ kind: 'flag' }).filter(hasErratum) : narrowed({})
  const ofAnyKind = narrowed({ kind: undefined })
  const untriaged = items.filter((item) => needsTriage(item) && !pending.has(item.key)).length
  const triagePath = withQuery(deskPaths.triage(slug), { ...filter, ...(isGrouped && { kind: 'flag' }) })
  const page = pageOf(items, query.page, PAGE_SIZE)
  const dismissedCount = dismissed.length + setAside.length
  const hasErratumFlags = ofAnyKind.some(hasErratum)

  const tab = (label: string, change: object, isCurrent: boolean): ComponentProps<typeof Tabs>['tabs'][number] => ({
    label,
    href: withQuery(here, { ...filter, kind: undefined, ...change }),
    isCurrent,
  })
  const kindTabs = QUEUE_KINDS.flatMap((kind) => {
    const count = ofAnyKind.filter((item) => item.kind === kind).length
    const isCurrent = !isGrouped && filter.kind === kind
    return count > 0 || isCurrent ? tab(withCount(t(`queueKinds.${kind}`), count), { kind }, isCurrent) : []
  })
  const authorityOptions = countAuthorities(view).map(
    ({ authority: { id, name } }): Option => [
      id,
      withCount(name, narrowed({ authority: id, ...(isGrouped && { kind: 'flag' }) }).length),
    ],
  )

  return (
    <>
      <Heading
        title={t('review.queueTitle')}
        actions={
          may(rights, 'review') &&
          untriaged > 0 && (
            <LinkButton look="primary" href={triagePath}>
              {t('review.triageItems', { count: untriaged })}
            </LinkButton>
          )
        }
      >
        {t('review.whatMayBeWrong')}
      </Heading>
      {queue.lacksOverlaps && <Notice tone="warn">{t('overlap.stillSearching')}</Notice>}
      {query.dismissed ? (
        <Dismissed queue={queue} query={query} />
      ) : (
        <Stack>
          <Tabs
            look="scrolling"
            label={t('review.kindOfItem')}
            tabs={[
              tab(withCount(t('review.all'), ofAnyKind.length), {}, !isGrouped && !filter.kind),
              ...kindTabs,
              ...(hasErratumFlags ? [tab(t('review.byErratum'), { byErratum: 1 }, isGrouped)] : []),
            ]}
          />
          <FilterForm action={here} kept={{ ...state, authority: undefined, section: undefined }}>
            <Select
              name="authority"
              label={t('field.authority')}
              options={[['', t('review.any')], ...authorityOptions]}
              defaultValue={filter.authority}
            />
            <Select
              name="section"
              label={t('review.section')}
              options={[['', t('review.any')], ...sectionOptions(view.register)]}
              defaultValue={filter.section}
            />
          </FilterForm>
          <Narrow>
            <p className={layout.spread}>
              <span>
                {rich('review.itemsWait', {
                  strong: <strong />,
                  count: items.length,
                  hasCause: Boolean(filter.cause),
                  cause: filter.cause?.split(':')[1],
                  hasWait: Boolean(filter.waiting),
                  wait: WAITS[filter.waiting as Wait],
                })}
                {Object.keys(filter).length > 0 && (
                  <>
                    . <a href={here}>{t('review.showAll')}</a>
                  </>
                )}
              </span>
              {dismissedCount > 0 && (
                <TapLink href={withQuery(here, { dismissed: 1 })}>
                  {t('review.dismissedCount', { count: dismissedCount })}
                </TapLink>
              )}
            </p>
            {items.length + Object.keys(filter).length + dismissedCount === 0 && !queue.lacksOverlaps && (
              <p>{rich('review.flagsAriseWhen', { link: linkTo(deskPaths.errata(slug)) })}</p>
            )}
            {isGrouped ? (
              <ByErratum queue={queue} items={items} filter={filter} number={query.page} />
            ) : (
              <>
                <RowList aria-label={t('review.queue')}>
                  {page.items.map((item) => (
                    <QueueRow key={item.key} queue={queue} item={item} />
                  ))}
                </RowList>
                <Pager page={page} path={here} query={filter} />
              </>
            )}
          </Narrow>
        </Stack>
      )}
    </>
  )
})

interface GroupProps {
  queue: Queue
  items: QueueItem[]
  filter: QueueFilter
  /** Of the page. */
  number: string | undefined
}

function ByErratum({ queue, items, filter, number }: GroupProps): ReactNode {
  const { view, rights, pending } = queue
  const page = pageOf(groupByErratum(view, items), number, GROUPS_PER_PAGE)
  return (
    <>
      {page.items.map(([erratum, flagged]) => {
        const untriaged = flagged.filter(({ key }) => !pending.has(key)).length
        const cause = causeKey({ kind: 'erratum', id: erratum.id })
        return (
          <Card key={erratum.id}>
            <div className={layout.spread}>
              <h2>
                <a href={deskPaths.erratum(view.slug, erratum.id)}>{erratum.title}</a>
              </h2>
              {may(rights, 'review') && untriaged > 0 && (
                <LinkButton href={withQuery(deskPaths.triage(view.slug), { ...filter, cause })}>
                  {t('review.triageRulings', { count: untriaged })}
                </LinkButton>
              )}
            </div>
            <ErratumMeta view={view} erratum={erratum} />
            <Disclosure summary={t('count.rulings', { count: flagged.length })}>
              <RowList>
                {flagged.map((item) => (
                  <QueueRow key={item.key} queue={queue} item={item} />
                ))}
              </RowList>
            </Disclosure>
          </Card>
        )
      })}
      <Pager page={page} path={deskPaths.flags(view.slug)} query={{ ...filter, byErratum: 1 }} />
    </>
  )
}
