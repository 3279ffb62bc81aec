import type { ReactNode } from 'react'
import { ErrataPage } from '@/components/reader/errata-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'

export const metadata = { title: 'Errata' }

export default async function Page(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <ErrataPage view={await loadView(props)} query={await queryOf(props)} />
}
