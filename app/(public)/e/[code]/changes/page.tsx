import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { describePrecedence } from '@/components/reader/event-heading'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Notes } from '@/components/releases/notes'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { packChanges } from '@/lib/domain/events/pack-changes'
import { packCode, packIn } from '@/lib/domain/ledger/pack'
import { countNotes, describeNotes } from '@/lib/domain/releases/notes'
import { counted } from '@/lib/domain/text'
import { viewAtEvent } from '@/lib/server/published/events'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { loadEvent } from '../../../load'

export const metadata = { title: 'What changed', robots: 'noindex' }

export default async function Changes(props: PageProps<'code'>): Promise<ReactNode> {
  const { latest, view, pack } = await loadEvent((await props.params).code)
  const query = await queryOf(props)
  const here = paths.event(packCode(view, pack), 'changes')
  const others = [...latest.packs.values()].filter((other) => other !== pack).reverse()
  const since = query.since
    ? await found(() => packIn(latest, query.since ?? ''))
    : others.find(({ number }) => number < pack.number)
  if (!since) {
    return (
      <RulesetFrame view={view} narrow>
        <Heading title="What changed">
          This is the first event pack, so there is no earlier one to compare it with.
        </Heading>
      </RulesetFrame>
    )
  }

  const before = await viewAtEvent(latest, since)
  const { notes, authorities } = packChanges(before, view)
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={`What changed since ${since.name}`}>{describeNotes(countNotes(notes))}.</Heading>
      {others.length > 1 && (
        <form action={here} className={layout.tight}>
          <Select
            name="since"
            label="Compare with"
            options={others.map(({ number, name }) => [String(number), name])}
            defaultValue={since.number}
          />
          <span>
            <Button type="submit">Compare</Button>
          </span>
        </form>
      )}
      {describePrecedence(before) !== describePrecedence(view) && (
        <Notice title="What applies, and in which order, has changed">
          <p>Then: {describePrecedence(before)}.</p>
          <p>Now: {describePrecedence(view)}.</p>
          {authorities.map(({ authority, count, applies }) => (
            <p key={authority.id}>
              {authority.name} {applies ? 'now applies' : 'no longer applies'}, with its {counted(count, 'ruling')}.
            </p>
          ))}
        </Notice>
      )}
      <Notes view={view} notes={notes} here={withQuery(here, { since: since.number })} query={query} />
    </RulesetFrame>
  )
}
