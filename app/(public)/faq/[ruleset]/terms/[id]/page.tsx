import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { TermPage } from '@/components/reader/term-pages'
import { type PageProps, queryOf } from '@/lib/web/page'
import { describeItem, loadItem } from '../../item'

export function generateMetadata(props: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  return describeItem('terms', props)
}

export default async function Page(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { view, item } = await loadItem('terms', props)
  return <TermPage view={view} term={item} query={await queryOf(props)} />
}
