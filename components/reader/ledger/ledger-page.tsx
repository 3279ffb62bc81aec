import { t } from '@/lib/domain/messages/message'
import { paths, withQuery } from '../../paths'
import { Heading, RowItem } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Pager } from '../../ui/pager'
import { linkTo, rich } from '../../ui/rich'
import { Tabs } from '../../ui/tabs'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { EventBody } from './event'

export async function ledgerPage({ source, params, query }: ServerVisit<'ruleset'>): Promise<Routed> {
  const view = await source.ruleset(params.ruleset)
  const here = paths.ledger(view.slug)
  const all = Boolean(query.all)
  const kinds = all ? undefined : (['decision', 'adoption', 'review', 'release'] as const)
  const page = await source.readLedger(view, { kinds, page: query.page, size: 25 })
  const body = (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.ledger')}>
        {rich('reader.everythingChangedWhat', { link: linkTo(paths.feed(view.slug)) })}
      </Heading>
      <Tabs
        label={t('reader.entries')}
        tabs={[
          { label: t('reader.decisionsAndReleases'), href: here, isCurrent: !all },
          { label: t('reader.everyEntry'), href: withQuery(here, { all: 1 }), isCurrent: all },
        ]}
      />
      {page.total === 0 && <p>{t('reader.nothingDecidedAdopted')}</p>}
      <ol className={`${layout.bare} ${layout.loose}`}>
        {page.items.map((event) => (
          <RowItem key={event.sequence}>
            <h2>
              <a href={paths.ledger(view.slug, event.sequence)}>
                {t('reader.entry', { sequence: event.sequence, kind: t(`ledgerEntryKind.${event.kind}`) })}
              </a>
            </h2>
            <EventBody ruleset={view.slug} event={event} />
          </RowItem>
        ))}
      </ol>
      <Pager page={page} path={here} query={{ all: all && 1 }} />
    </RulesetFrame>
  )
  return { title: t('reader.ledger'), body }
}
