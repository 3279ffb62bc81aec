import type { ReactNode } from 'react'
import { pathsIn } from '@/components/paths'
import { findItem } from '@/lib/domain/register/lookup'
import { rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { counted } from '@/lib/domain/text'
import { found, type PageProps } from '@/lib/web/page'
import { loadView } from '../../../../load'
import { Embedded, EmbeddedRuling } from '../../../embedded'

export const metadata = { title: 'Rulings on a term', robots: 'noindex' }

const SHOWN = 20

export default async function Page(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const [view, { id }] = [await loadView(props), await props.params]
  const term = await found(() => findItem(view.register.terms, id.toLowerCase()))
  const { about, mentioning } = rulingsOnTerm(view, term)
  const all = [...about, ...mentioning]
  const source = pathsIn(view).term(view.slug, term.id)
  return (
    <Embedded view={view} source={source}>
      <h1>
        {term.name}: {counted(all.length, 'ruling')}
      </h1>
      {all.slice(0, SHOWN).map((ruling) => (
        <EmbeddedRuling key={ruling.id} view={view} ruling={ruling} as="h2" />
      ))}
      {all.length > SHOWN && <a href={source}>See all {all.length}</a>}
    </Embedded>
  )
}
