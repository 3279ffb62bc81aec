import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { packCode } from '@/lib/domain/ledger/pack'
import { pageOf } from '@/lib/domain/paging'
import { releaseIn } from '@/lib/domain/releases/release'
import { counted } from '@/lib/domain/text'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset } from '../../../load'

export const metadata = { title: 'Events' }

export default async function Events(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const view = await loadRuleset((await props.params).ruleset)
  const page = pageOf([...view.packs.values()].reverse(), (await queryOf(props)).page, 30)
  return (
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
}
