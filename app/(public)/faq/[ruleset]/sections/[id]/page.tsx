import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { FaqPage } from '@/components/reader/faq-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { describeItem, loadItem } from '../../item'

export function generateMetadata(props: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  return describeItem('sections', props)
}

export default async function Page(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { view, item } = await loadItem('sections', props)
  return <FaqPage view={view} section={item} query={await queryOf(props)} />
}
