import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { jumpOf, searchAskedFor } from '@/components/reader/search/asked'
import { SearchPage } from '@/components/reader/search/search-page'
import { countUnanswered } from '@/lib/server/anonymous/count-unanswered'
import { searchRulings } from '@/lib/server/published/search'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { q } = await queryOf(props)
  return { title: q ? `Search: ${q}` : 'Search', robots: 'noindex' }
}

export default async function Search(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const [view, query] = [await loadView(props), await queryOf(props)]
  const asked = searchAskedFor(view, query)
  const results = searchRulings(view, asked)
  const jump = jumpOf(view, results, query)
  if (jump) redirect(jump)
  if (!query.typing) await countUnanswered(view, asked, results)
  return <SearchPage view={view} asked={asked} results={results} />
}
