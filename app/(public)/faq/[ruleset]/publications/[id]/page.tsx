import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { PublicationPage } from '@/components/reader/publication-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { describeItem, loadItem } from '../../item'

export function generateMetadata(props: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  return describeItem('publications', props)
}

export default async function Page(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { view, item } = await loadItem('publications', props)
  return <PublicationPage view={view} publication={item} query={await queryOf(props)} />
}
