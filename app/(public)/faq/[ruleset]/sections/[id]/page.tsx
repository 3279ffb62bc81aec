import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { pathsIn } from '@/components/paths'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadItem, loadRuleset, loadView } from '../../../../load'
import { FaqPage } from '../../faq-page'

export async function generateMetadata({ params }: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  const { ruleset, id } = await params
  return { title: (await loadRuleset(ruleset)).register.sections.get(id)?.name }
}

export default async function SectionPage(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { id } = await props.params
  const view = await loadView(props)
  const section = await loadItem(view.register.sections, id, (to) => pathsIn(view).section(view.slug, to))
  return <FaqPage view={view} section={section} query={await queryOf(props)} />
}
