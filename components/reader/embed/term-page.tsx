import { t } from '@/lib/domain/messages/message'
import { termWithId } from '@/lib/domain/terms/find-term'
import { rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { pathsIn } from '../../paths'
import { Name } from '../../rulings/as-read'
import type { Routed } from '../routing/page'
import { found, type ServerVisit, viewAskedFor } from '../routing/visit'
import { pictureOrigin, TermErrata, TermFace } from '../terms/term-parts'
import { Embedded, EmbeddedRuling } from './embedded'

const MAX_RULINGS = 20

export async function embeddedTermPage(visit: ServerVisit<'ruleset' | 'id'>): Promise<Routed> {
  const view = await viewAskedFor(visit)
  const term = termWithId(view.register, visit.params.id)
  if (!term) {
    const { id, name } = found(view.register.terms.get(visit.params.id.toLowerCase()))
    const body = (
      <Embedded view={view} source={pathsIn(view).term(view.slug, id)}>
        <h1>{name}</h1>
        <p>{t('reader.termWasRemoved')}</p>
      </Embedded>
    )
    return { title: name, robots: 'noindex', body }
  }
  const { about, mentioning } = rulingsOnTerm(view, term)
  const all = [...about, ...mentioning]
  const source = pathsIn(view).term(view.slug, term.id)
  const body = (
    <Embedded view={view} source={source}>
      <h1>
        <Name view={view} of={term} />: {t('count.rulings', { count: all.length })}
      </h1>
      <TermFace view={view} term={term} />
      <TermErrata view={view} term={term} />
      {all.slice(0, MAX_RULINGS).map((ruling) => (
        <EmbeddedRuling key={ruling.id} view={view} ruling={ruling} as="h2" />
      ))}
      {all.length > MAX_RULINGS && <a href={source}>{t('reader.seeAll', { count: all.length })}</a>}
    </Embedded>
  )
  return { title: t('reader.rulingsTerm'), robots: 'noindex', pictureFrom: pictureOrigin(term), body }
}
