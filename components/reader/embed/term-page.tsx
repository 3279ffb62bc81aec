import { findItem } from '@/lib/domain/register/lookup'
import { rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { counted } from '@/lib/domain/text'
import { pathsIn } from '../../paths'
import type { Routed } from '../routing/page'
import { found, type ServerVisit, viewAskedFor } from '../routing/visit'
import { Embedded, EmbeddedRuling } from './embedded'

const SHOWN = 20

export async function embeddedTermPage(visit: ServerVisit<'ruleset' | 'id'>): Promise<Routed> {
  const view = await viewAskedFor(visit)
  const term = found(findItem(view.register.terms, visit.params.id.toLowerCase()))
  const { about, mentioning } = rulingsOnTerm(view, term)
  const all = [...about, ...mentioning]
  const source = pathsIn(view).term(view.slug, term.id)
  const body = (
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
  return { title: 'Rulings on a term', robots: 'noindex', body }
}
