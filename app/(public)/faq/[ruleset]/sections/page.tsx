import type { ReactNode } from 'react'
import { pathsIn, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { pageOf } from '@/lib/domain/paging'
import { countSections } from '@/lib/domain/precedent/listings'
import { sectionLabel } from '@/lib/domain/register/sections'
import { counted, nameKey } from '@/lib/domain/text'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'
import { RulesetFrame } from '../../../ruleset-frame'

export const metadata = { title: 'Sections' }

/** For a ruleset with more sections than the tree beside the FAQ can hold, such as one for each card. */
export default async function SectionsPage(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const view = await loadView(props)
  const query = await queryOf(props)
  const here = pathsIn(view).sections(view.slug)
  const all = countSections(view)
    .filter(({ count }) => count > 0)
    .map(({ section: { id }, count }) => ({ id, count, label: sectionLabel(view.register, id) }))
  const page = pageOf(
    all.filter(({ label }) => nameKey(label).includes(nameKey(query.q ?? ''))),
    query.page,
    100,
  )
  return (
    <RulesetFrame view={view} narrow>
      <Heading title="Sections" />
      <SearchForm action={here} label="Find a section" query={query.q} />
      {page.total === 0 && <p>No section has that name. Try part of it.</p>}
      <ul className={layout.rows}>
        {page.items.map(({ id, label, count }) => (
          <li key={id} className={layout.spread}>
            <a href={pathsIn(view).section(view.slug, id)}>{label}</a>
            <span className={layout.muted}>{counted(count, 'ruling')}</span>
          </li>
        ))}
      </ul>
      <Pager page={page} href={(number) => withQuery(here, { q: query.q, page: number })} />
    </RulesetFrame>
  )
}
