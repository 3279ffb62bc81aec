import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { RulingPage } from '@/components/reader/ruling/ruling-page'
import { otherEditions } from '@/lib/server/published/editions'
import { rulingHistory } from '@/lib/server/published/history'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { loadRuling } from '../../../../load'

export async function generateMetadata({ params }: PageProps<'id' | 'number'>): Promise<Metadata> {
  const { id, number } = await params
  return { title: `${id.toUpperCase()}, revision ${number}`, robots: 'noindex' }
}

export default async function Revision(props: PageProps<'id' | 'number'>): Promise<ReactNode> {
  const { id, number } = await props.params
  const { view, ruling } = await loadRuling(id)
  const event = await found(async () =>
    (await rulingHistory(view, ruling)).find(({ revision }) => revision?.number === Number(number)),
  )
  const editions = await otherEditions(view, ruling.id, event.revision?.content ?? ruling.content)
  return <RulingPage view={view} ruling={ruling} event={event} query={await queryOf(props)} editions={editions} />
}
