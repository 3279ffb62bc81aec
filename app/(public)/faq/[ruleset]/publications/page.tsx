import type { ReactNode } from 'react'
import { PublicationsPage } from '@/components/reader/publications-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'

export const metadata = { title: 'Sources' }

export default async function Page(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <PublicationsPage view={await loadView(props)} query={await queryOf(props)} />
}
