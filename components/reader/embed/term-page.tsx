import { t } from '@/lib/domain/messages/message'
import { findItem } from '@/lib/domain/register/lookup'
import { rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { pathsIn } from '../../paths'
import type { Routed } from '../routing/page'
import { found, type ServerVisit, viewAskedFor } from '../routing/visit'
import { Embedded, EmbeddedRuling } from './embedded'

const MAX_RULINGS = 20

export async function embeddedTermPage(visit: ServerVisit<'ruleset' | 'id'>): Promise<Routed> {
  const view = await viewAskedFor(visit)
  const term = found(findItem(view.register.terms, visit.params.id.toLowerCase()))
  const { about, mentioning } = rulingsOnTerm(view, term)
  const all = [...about, ...mentioning]
  const source = pathsIn(view).term(view.slug, term.id)
  const body = (
    <Embedded view={view} source={source}>
      <h1>
        {term.name}: {t('count.rulings', { count: all.length })}
      </h1>
      {all.slice(0, MAX_RULINGS).map((ruling) => (
        <EmbeddedRuling key={ruling.id} view={view} ruling={ruling} as="h2" />
      ))}
      {all.length > MAX_RULINGS && <a href={source}>{t('reader.seeAll', { count: all.length })}</a>}
    </Embedded>
  )
  return { title: t('reader.rulingsTerm'), robots: 'noindex', body }
}
