import { packCode } from '@/lib/domain/ledger/pack'
import { pageOf } from '@/lib/domain/paging'
import { releaseIn } from '@/lib/domain/releases/release'
import { counted } from '@/lib/domain/text'
import { paths, withQuery } from '../../paths'
import { Heading } from '../../ui/heading'
import layout from '../../ui/layout.module.css'
import { Pager } from '../../ui/pager'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'

export async function eventsPage({ source, params, query }: ServerVisit<'ruleset'>): Promise<Routed> {
  const view = await source.ruleset(params.ruleset)
  const page = pageOf([...view.packs.values()].reverse(), query.page, 30)
  const body = (
    <RulesetFrame view={view} narrow>
      <Heading title="Events">An event pack says which rulings and house rules apply at one tournament.</Heading>
      {page.total === 0 && (
        <p>
          The council has not made one yet. <a href={paths.faq(view.slug)}>Read the FAQ</a>.
        </p>
      )}
      <ul className={layout.rows}>
        {page.items.map((pack) => (
          <li key={pack.number} className={layout.tight}>
            <h2>
              <a href={paths.event(packCode(view, pack))}>{pack.name}</a>
            </h2>
            <p className={layout.muted}>
              Release “{releaseIn(view, pack.release).name}” · {counted(pack.houseRules.length, 'house rule')}
            </p>
          </li>
        ))}
      </ul>
      <Pager page={page} href={(number) => withQuery(paths.events(view.slug), { page: number })} />
    </RulesetFrame>
  )
  return { title: 'Events', body }
}
