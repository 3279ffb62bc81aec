import { packChanges } from '@/lib/domain/events/pack-changes'
import { packCode, packIn } from '@/lib/domain/ledger/pack'
import { countNotes, describeNotes } from '@/lib/domain/releases/notes'
import { counted } from '@/lib/domain/text'
import { paths, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { Button } from '../../ui/button'
import { Select } from '../../ui/fields'
import { Heading } from '../../ui/heading'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import type { Routed } from '../routing/page'
import { eventAskedFor, type ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { describePrecedence } from './event-heading'

export async function eventChangesPage(visit: ServerVisit<'code'>): Promise<Routed> {
  const { source, query } = visit
  const { latest, view, pack } = await eventAskedFor(visit)
  const head = { title: 'What changed', robots: 'noindex' }
  const here = paths.event(packCode(view, pack), 'changes')
  const others = [...latest.packs.values()].filter((other) => other !== pack).reverse()
  const since = query.since ? packIn(latest, query.since) : others.find(({ number }) => number < pack.number)
  if (!since) {
    const body = (
      <RulesetFrame view={view} narrow>
        <Heading title="What changed">
          This is the first event pack, so there is no earlier one to compare it with.
        </Heading>
      </RulesetFrame>
    )
    return { ...head, body }
  }

  const before = await source.asOf(latest, { event: String(since.number) })
  const { notes, authorities } = packChanges(before, view)
  const body = (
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
  return { ...head, body }
}
