import type { ReactNode } from 'react'
import { SectionsPage } from '@/components/reader/sections-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'

export const metadata = { title: 'Sections' }

export default async function Page(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <SectionsPage view={await loadView(props)} query={await queryOf(props)} />
}
