import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { Tabs } from '@/components/ui/tabs'
import { readLedger } from '@/lib/server/published/ledger'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset } from '../../../load'
import { EventBody, KIND_TITLES } from './event'

export const metadata = { title: 'Ledger' }

export default async function Ledger(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const view = await loadRuleset((await props.params).ruleset)
  const query = await queryOf(props)
  const [here, all] = [paths.ledger(view.slug), Boolean(query.all)]
  const kinds = all ? undefined : (['decision', 'adoption', 'review', 'release'] as const)
  const page = await readLedger(view, { kinds, page: query.page, size: 25 })
  return (
    <RulesetFrame view={view} narrow>
      <Heading title="Ledger">
        Everything that changed what you read here, newest first. Entries are only ever added.{' '}
        <a href={paths.feed(view.slug)}>Follow it in a feed reader</a>.
      </Heading>
      <Tabs
        label="Entries"
        tabs={[
          { label: 'Decisions and releases', href: here, isCurrent: !all },
          { label: 'Every entry', href: withQuery(here, { all: 1 }), isCurrent: all },
        ]}
      />
      {page.total === 0 && <p>Nothing has been decided or adopted yet.</p>}
      <ol className={`${layout.bare} ${layout.loose}`}>
        {page.items.map((event) => (
          <li key={event.sequence} className={layout.tight}>
            <h2>
              <a href={paths.ledger(view.slug, event.sequence)}>
                Entry {event.sequence}: {KIND_TITLES[event.kind]}
              </a>
            </h2>
            <EventBody ruleset={view.slug} event={event} />
          </li>
        ))}
      </ol>
      <Pager page={page} href={(number) => withQuery(here, { all: all && 1, page: number })} />
    </RulesetFrame>
  )
}
