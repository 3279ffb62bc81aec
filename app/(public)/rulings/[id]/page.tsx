import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { headline } from '@/lib/domain/rulings/content'
import { oneLine, shorten } from '@/lib/domain/text'
import type { PageProps } from '@/lib/web/page'
import { inTime, loadRuling } from '../../load'
import { NotYet } from '../../not-yet'
import { RulingPage } from './ruling-page'

export async function generateMetadata(props: PageProps<'id'>): Promise<Metadata> {
  const { view, ruling } = await loadRuling((await props.params).id)
  const { id, content } = (await inTime(view, props)).rulings.get(ruling.id) ?? ruling
  return {
    title: `${id}: ${shorten(headline(content), 80)}`,
    description: shorten(oneLine(toPlainText(content.answer)), 200),
  }
}

export default async function Ruling(props: PageProps<'id'>): Promise<ReactNode> {
  const latest = await loadRuling((await props.params).id)
  const { id } = latest.ruling
  const view = await inTime(latest.view, props)
  const ruling = view.rulings.get(id)
  if (!ruling) return <NotYet view={view} id={id} today={paths.ruling(id)} />
  return <RulingPage view={view} ruling={ruling} revision={ruling.revision} />
}
