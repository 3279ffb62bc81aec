import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { ErratumPage } from '@/components/reader/erratum-page'
import { NotYet } from '@/components/reader/not-yet'
import { type Erratum, erratumIn, type View } from '@/lib/domain/ledger/view'
import { shorten } from '@/lib/domain/text'
import { readLedger } from '@/lib/server/published/ledger'
import { rulesetOfId } from '@/lib/server/published/rulesets'
import { found, type PageProps } from '@/lib/web/page'
import { describePage } from '../../describe'
import { inTime } from '../../load'

async function load(props: PageProps<'id'>): Promise<{ id: string; view: View; erratum?: Erratum }> {
  const named = (await props.params).id
  const latest = await found(() => rulesetOfId(named))
  const { id } = await found(() => erratumIn(latest, named))
  const view = await inTime(latest, props)
  return { id, view, erratum: view.errata.get(id) }
}

export async function generateMetadata(props: PageProps<'id'>): Promise<Metadata> {
  const { id, view, erratum } = await load(props)
  return describePage(view, {
    title: `Erratum ${id}: ${shorten(erratum?.title ?? '', 80)}`,
    description: erratum?.text,
    path: paths.erratum(id),
  })
}

export default async function Page(props: PageProps<'id'>): Promise<ReactNode> {
  const { id, view, erratum } = await load(props)
  if (!erratum) return <NotYet view={view} id={id} today={paths.erratum(id)} />
  const { items } = await readLedger(view, { sequences: erratum.entries, size: erratum.entries.length })
  return <ErratumPage view={view} erratum={erratum} events={items} />
}
