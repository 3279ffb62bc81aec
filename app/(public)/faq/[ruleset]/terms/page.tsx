import type { ReactNode } from 'react'
import { TermsPage } from '@/components/reader/term-pages'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'

export const metadata = { title: 'Terms' }

export default async function Page(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <TermsPage view={await loadView(props)} query={await queryOf(props)} />
}
