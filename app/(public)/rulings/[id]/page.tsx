import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { headline } from '@/lib/domain/rulings/content'
import { oneLine, shorten } from '@/lib/domain/text'
import type { PageProps } from '@/lib/web/page'
import { loadRuling } from '../../load'
import { RulingPage } from './ruling-page'

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  const { id, content } = (await loadRuling((await params).id)).ruling
  return {
    title: `${id}: ${shorten(headline(content), 80)}`,
    description: shorten(oneLine(toPlainText(content.answer)), 200),
  }
}

export default async function Ruling({ params }: PageProps<'id'>): Promise<ReactNode> {
  const { view, ruling } = await loadRuling((await params).id)
  return <RulingPage view={view} ruling={ruling} revision={ruling.revision} />
}
