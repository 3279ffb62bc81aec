import type { View } from '@/lib/domain/ledger/view'
import { findItem } from '@/lib/domain/register/lookup'
import { type Results, type Query as SearchQuery, STATUS_FILTERS } from '@/lib/domain/search/search'
import { pathsIn, type Query, withQuery } from '../../paths'

/** The search that an address asks for. A filter that names nothing is left out. */
export function searchAskedFor({ register }: View, query: Query): SearchQuery {
  return {
    text: query.q ?? '',
    authority: findItem(register.authorities, query.authority ?? ''),
    section: findItem(register.sections, query.section ?? ''),
    term: findItem(register.terms, query.term ?? ''),
    status: STATUS_FILTERS.find((status) => status === query.status) ?? (query.retired ? 'all' : 'current'),
    page: query.page,
    size: 20,
  }
}

/** Where an id or a citation leads, unless it is still being typed. */
export function jumpOf(view: View, { jump }: Results, query: Query): string | null {
  if (!jump || query.typing) return null
  if (jump.kind !== 'publication') return pathsIn(view)[jump.kind](jump.id)
  return withQuery(pathsIn(view).publication(view.slug, jump.id), { pages: jump.pages.join(',') })
}
