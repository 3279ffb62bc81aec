import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { releaseNotes } from '@/lib/domain/releases/notes'
import { paths, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { Heading, Muted, TapLink, TightStack } from '../../ui/layout'
import { rich } from '../../ui/rich'
import type { Routed } from '../routing/page'
import { found, type ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { EventBody } from './event'

export async function ledgerEntryPage({ source, params, query }: ServerVisit<'ruleset' | 'sequence'>): Promise<Routed> {
  const latest = await source.ruleset(params.ruleset)
  const { slug } = latest
  const { items } = await source.readLedger(latest, { sequences: [Number(params.sequence)], size: 1 })
  const event = found(items[0])
  const { sequence, kind, hash } = event
  const at = (number: number): Promise<View> => source.asOf(latest, { sequence: String(number) })
  const onlyTranslates = event.translations.length > 0 && event.rulings.length + event.errata.length === 0
  const view = (kind === 'decision' || kind === 'adoption') && !onlyTranslates ? await at(sequence) : null

  const body = (
    <RulesetFrame view={latest} narrow>
      <Heading
        title={t('reader.entry', { sequence, kind: t(`ledgerEntryKind.${kind}`) })}
        above={<a href={paths.ledger(slug)}>{t('reader.ledger')}</a>}
      />
      <TightStack>
        <EventBody ruleset={slug} event={event} />
        <Muted>{rich('reader.hash', { code: <code>{hash}</code> })}</Muted>
        <TapLink href={withQuery(paths.faq(slug), { sequence })}>{t('reader.readFaqStood')}</TapLink>
      </TightStack>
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
