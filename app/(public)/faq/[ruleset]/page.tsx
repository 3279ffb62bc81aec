import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset, loadView } from '../../load'
import { FaqPage } from './faq-page'

export async function generateMetadata({ params }: PageProps<'ruleset'>): Promise<Metadata> {
  const { title, description } = (await loadRuleset((await params).ruleset)).settings
  return { title, description }
}

export default async function Faq(props: PageProps<'ruleset'>): Promise<ReactNode> {
  return <FaqPage view={await loadView(props)} query={await queryOf(props)} />
}
