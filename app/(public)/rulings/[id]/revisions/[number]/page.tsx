import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import type { PageProps } from '@/lib/web/page'
import { loadRuling } from '../../../../load'
import { RulingPage } from '../../ruling-page'

export async function generateMetadata({ params }: PageProps<'id' | 'number'>): Promise<Metadata> {
  const { id, number } = await params
  return { title: `${id.toUpperCase()}, revision ${number}`, robots: 'noindex' }
}

export default async function Revision({ params }: PageProps<'id' | 'number'>): Promise<ReactNode> {
  const { id, number } = await params
  return <RulingPage {...(await loadRuling(id))} revision={Number(number)} />
}
