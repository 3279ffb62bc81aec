import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FaqPage } from '@/components/reader/faq-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { describePage } from '../../describe'
import { loadView } from '../../load'

export async function generateMetadata(props: PageProps<'ruleset'>): Promise<Metadata> {
  const view = await loadView(props)
  return describePage(view, { ...view.settings, path: paths.faq(view.slug), query: await queryOf(props) })
}

export default async function Faq(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <FaqPage view={await loadView(props)} query={await queryOf(props)} />
}
