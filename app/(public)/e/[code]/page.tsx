import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FaqPage } from '@/components/reader/faq-page'
import { packCode } from '@/lib/domain/ledger/pack'
import { type PageProps, queryOf } from '@/lib/web/page'
import { describePage } from '../../describe'
import { loadEvent } from '../../load'

export async function generateMetadata({ params }: PageProps<'code'>): Promise<Metadata> {
  const { view, pack } = await loadEvent((await params).code)
  const description = pack.description || 'The rulings and house rules that apply at this event.'
  return describePage(view, { title: pack.name, description, path: paths.event(packCode(view, pack)) })
}

export default async function Event(props: PageProps<'code'>): Promise<ReactNode> {
  return <FaqPage view={(await loadEvent((await props.params).code)).view} query={await queryOf(props)} />
}
