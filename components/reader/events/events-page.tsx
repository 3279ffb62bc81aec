import { packCode } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { releaseIn } from '@/lib/domain/releases/release'
import { paths } from '../../paths'
import { Heading, Muted, RowItem, RowList } from '../../ui/layout'
import { Pager } from '../../ui/pager'
import { linkTo, rich } from '../../ui/rich'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'

const PAGE_SIZE = 30

export async function eventsPage({ source, params, query }: ServerVisit<'ruleset'>): Promise<Routed> {
  const view = await source.ruleset(params.ruleset)
  const page = pageOf([...view.packs.values()].reverse(), query.page, PAGE_SIZE)
  const body = (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.events')}>{t('reader.eventPackSays')}</Heading>
      {page.total === 0 && <p>{rich('reader.councilNotMade', { link: linkTo(paths.faq(view.slug)) })}</p>}
      <RowList>
        {page.items.map((pack) => (
          <RowItem key={pack.number}>
            <h2>
              <a href={paths.event(packCode(view, pack))}>{pack.name}</a>
            </h2>
            <Muted>
              {t('reader.packRelease', { name: releaseIn(view, pack.release).name })} ·{' '}
              {t('count.houseRules', { count: pack.houseRules.length })}
            </Muted>
          </RowItem>
        ))}
      </RowList>
      <Pager page={page} path={paths.events(view.slug)} />
    </RulesetFrame>
  )
  return { title: t('reader.events'), body }
}
