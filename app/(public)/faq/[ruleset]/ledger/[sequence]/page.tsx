import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Notes } from '@/components/releases/notes'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { releaseNotes } from '@/lib/domain/releases/notes'
import { readLedger } from '@/lib/server/published/ledger'
import { asOf } from '@/lib/server/published/past'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset } from '../../../../load'
import { EventBody, KIND_TITLES } from '../event'

export async function generateMetadata({ params }: PageProps<'sequence'>): Promise<Metadata> {
  return { title: `Ledger entry ${(await params).sequence}`, robots: 'noindex, nofollow' }
}

export default async function LedgerEntry(props: PageProps<'ruleset' | 'sequence'>): Promise<ReactNode> {
  const params = await props.params
  const latest = await loadRuleset(params.ruleset)
  const { slug } = latest
  const event = await found(
    async () => (await readLedger(latest, { sequences: [Number(params.sequence)], size: 1 })).items[0],
  )
  const { sequence, kind, hash } = event
  const at = (number: number): Promise<View> => asOf(latest, { sequence: String(number) })
  const view = kind === 'decision' || kind === 'adoption' ? await at(sequence) : null

  return (
    <RulesetFrame view={latest} narrow>
      <Heading title={`Entry ${sequence}: ${KIND_TITLES[kind]}`} above={<a href={paths.ledger(slug)}>Ledger</a>} />
      <div className={layout.tight}>
        <EventBody ruleset={slug} event={event} />
        <p className={layout.muted}>
          Hash: <code>{hash}</code>
        </p>
        <a className={layout.tap} href={withQuery(paths.faq(slug), { sequence })}>
          Read the FAQ as it stood after this entry
        </a>
      </div>
      {view && (
        <Notes
          view={view}
          notes={releaseNotes(await at(sequence - 1), view)}
          here={paths.ledger(slug, sequence)}
          query={await queryOf(props)}
        />
      )}
    </RulesetFrame>
  )
}
