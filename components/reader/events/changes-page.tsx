import { packChanges } from '@/lib/domain/events/pack-changes'
import { packCode, packIn } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { countNotes, describeNotes } from '@/lib/domain/releases/notes'
import { paths, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { StackedButton } from '../../ui/button'
import { Select } from '../../ui/fields'
import { Heading } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import type { Routed } from '../routing/page'
import { eventAskedFor, type ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { describePrecedence } from './event-heading'

export async function eventChangesPage(visit: ServerVisit<'code'>): Promise<Routed> {
  const { source, query } = visit
  const { latest, view, pack } = await eventAskedFor(visit)
  const head = { title: t('reader.whatChanged'), robots: 'noindex' }
  const here = paths.event(packCode(view, pack), 'changes')
  const others = [...latest.packs.values()].filter((other) => other !== pack).reverse()
  const since = query.since ? packIn(latest, query.since) : others.find(({ number }) => number < pack.number)
  if (!since) {
    const body = (
      <RulesetFrame view={view} narrow>
        <Heading title={t('reader.whatChanged')}>{t('reader.firstEventPack')}</Heading>
      </RulesetFrame>
    )
    return { ...head, body }
  }

  const before = await source.asOf(latest, { event: String(since.number) })
  const { notes, authorities } = packChanges(before, view)
  const body = (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.whatChangedSince', { name: since.name })}>{describeNotes(countNotes(notes))}.</Heading>
      {others.length > 1 && (
        <form action={here} className={layout.tight}>
          <Select
            name="since"
            label={t('reader.compareWith')}
            options={others.map(({ number, name }) => [String(number), name])}
            defaultValue={since.number}
          />
          <StackedButton type="submit">{t('reader.compare')}</StackedButton>
        </form>
      )}
      {describePrecedence(before) !== describePrecedence(view) && (
        <Notice title={t('reader.whatAppliesWhich')}>
          <p>{t('reader.precedenceThen', { precedence: describePrecedence(before) })}</p>
          <p>{t('reader.precedenceNow', { precedence: describePrecedence(view) })}</p>
          {authorities.map(({ authority, count, applies }) => (
            <p key={authority.id}>{t('reader.nowAppliesRulings', { name: authority.name, applies, count })}</p>
          ))}
        </Notice>
      )}
      <Notes view={view} notes={notes} here={withQuery(here, { since: since.number })} query={query} />
    </RulesetFrame>
  )
  return { ...head, body }
}
