import type { ReactNode } from 'react'
import { NotePage } from '@/components/reader/note-page'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset } from '../../../load'

export const metadata = { title: 'Referee’s note' }

export default async function Page(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <NotePage view={await loadRuleset((await props.params).ruleset)} query={await queryOf(props)} />
}
