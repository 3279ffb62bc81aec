import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { releaseNotes } from '@/lib/domain/releases/notes'
import { paths, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { Heading } from '../../ui/heading'
import layout from '../../ui/layout.module.css'
import { rich } from '../../ui/rich'
import type { Routed } from '../routing/page'
import { found, type ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { EventBody, KIND_TITLES } from './event'

export async function ledgerEntryPage({ source, params, query }: ServerVisit<'ruleset' | 'sequence'>): Promise<Routed> {
  const latest = await source.ruleset(params.ruleset)
  const { slug } = latest
  const { items } = await source.readLedger(latest, { sequences: [Number(params.sequence)], size: 1 })
  const event = found(items[0])
  const { sequence, kind, hash } = event
  const at = (number: number): Promise<View> => source.asOf(latest, { sequence: String(number) })
  const view = kind === 'decision' || kind === 'adoption' ? await at(sequence) : null

  const body = (
    <RulesetFrame view={latest} narrow>
      <Heading
        title={t('reader.entry', { sequence, kind: KIND_TITLES[kind] })}
        above={<a href={paths.ledger(slug)}>{t('reader.ledger')}</a>}
      />
      <div className={layout.tight}>
        <EventBody ruleset={slug} event={event} />
        <p className={layout.muted}>{rich('reader.hash', { code: <code>{hash}</code> })}</p>
        <a className={layout.tap} href={withQuery(paths.faq(slug), { sequence })}>
          {t('reader.readFaqStood')}
        </a>
      </div>
      {view && (
        <Notes
          view={view}
          notes={releaseNotes(await at(sequence - 1), view)}
          here={paths.ledger(slug, sequence)}
          query={query}
        />
      )}
    </RulesetFrame>
  )
  return { title: t('reader.ledgerEntry', { sequence }), robots: 'noindex, nofollow', body }
}
