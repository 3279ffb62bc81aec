import { rulingIn } from '@/lib/domain/ledger/view'
import { pathsIn } from '../../paths'
import type { Routed } from '../routing/page'
import { type ServerVisit, viewAt } from '../routing/visit'
import { Embedded, EmbeddedRuling } from './embedded'

export async function embeddedRulingPage({ source, params, query }: ServerVisit<'id'>): Promise<Routed> {
  const view = await viewAt(source, await source.rulesetOfId(params.id), query)
  const ruling = rulingIn(view, params.id)
  const body = (
    <Embedded view={view} source={pathsIn(view).ruling(ruling.id)}>
      <EmbeddedRuling view={view} ruling={ruling} as="h1" />
    </Embedded>
  )
  return { title: ruling.id, robots: 'noindex', body }
}
