import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadItem, loadRuleset } from '../../../../load'
import { FaqPage } from '../../faq-page'

export async function generateMetadata({ params }: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  const { ruleset, id } = await params
  return { title: (await loadRuleset(ruleset)).register.sections.get(id)?.name }
}

export default async function SectionPage(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { ruleset, id } = await props.params
  const view = await loadRuleset(ruleset)
  const section = await loadItem(view.register.sections, id, (to) => paths.section(view.slug, to))
  return <FaqPage view={view} section={section} query={await queryOf(props)} />
}
