import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, pathsIn, withQuery } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { pageOf } from '@/lib/domain/paging'
import { rulingsOnTerm } from '@/lib/domain/precedent/listings'
import { listed } from '@/lib/domain/text'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadItem, loadRuleset, loadView } from '../../../../load'
import { RulesetFrame } from '../../../../ruleset-frame'

export async function generateMetadata({ params }: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  const { ruleset, id } = await params
  return { title: (await loadRuleset(ruleset)).register.terms.get(id)?.name }
}

export default async function TermPage(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { id } = await props.params
  const view = await loadView(props)
  const term = await loadItem(view.register.terms, id, (to) => pathsIn(view).term(view.slug, to))
  const page = pageOf(rulingsOnTerm(view, term.id), (await queryOf(props)).page, 50)

  return (
    <RulesetFrame view={view} narrow today={paths.term(view.slug, term.id)}>
      <Heading title={term.name} above="Term">
        {term.aliases.length > 0 && `Also called ${listed(term.aliases)}.`}
      </Heading>
      {page.total === 0 ? (
        <p>No current ruling is filed under this term.</p>
      ) : (
        <ul className={layout.rows}>
          {page.items.map((ruling) => (
            <li key={ruling.id}>
              <RulingLink view={view} ruling={ruling} />
            </li>
          ))}
        </ul>
      )}
      <Pager page={page} href={(number) => withQuery(pathsIn(view).term(view.slug, term.id), { page: number })} />
      <a className={layout.tap} href={withQuery(pathsIn(view).search(view.slug), { q: term.name })}>
        Search all rulings for “{term.name}”
      </a>
    </RulesetFrame>
  )
}
