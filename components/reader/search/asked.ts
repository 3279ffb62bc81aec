import { withQuery } from '@/components/paths'
import type { View } from '@/lib/domain/ledger/view'
import { findItem } from '@/lib/domain/register/lookup'
import type { Jump } from '@/lib/domain/search/jump'
import { type Results, type Query as SearchQuery, STATUS_FILTERS } from '@/lib/domain/search/search'
import { pathsIn, placePath, type Query } from '../../paths'
import { hasRulePage, renumberedFrom } from '../rules/lookup'

/** The search that an address asks for. A filter that names nothing is left out. */
export function searchAskedFor({ register }: View, query: Query): SearchQuery {
  return {
    text: query.q ?? '',
    authority: findItem(register.authorities, query.authority ?? ''),
    section: findItem(register.sections, query.section ?? ''),
    term: findItem(register.terms, query.term ?? ''),
    status: STATUS_FILTERS.find((status) => status === query.status) ?? (query.retired ? 'all' : 'current'),
    page: query.page,
    foldsSame: true,
    size: 20,
  }
}

/** Where an id, a citation or a term's name leads, unless it is still being typed. A filter, or `list`, keeps a name a search. */
export function jumpOf(view: View, { jump, term }: Results, query: Query): string | null {
  if (query.typing) return null
  if (jump)
    return jump.kind === 'publication' ? pathOfPlace(view, jump, query.q ?? '') : pathsIn(view)[jump.kind](jump.id)
  // The form sends its filters also when none is set.
  const asked: Query = { ...query, status: query.status === 'current' ? '' : query.status }
  const wantsList = ['list', 'page', 'authority', 'section', 'term', 'status', 'retired'].some((name) => asked[name])
  return term && !wantsList ? pathsIn(view).term(view.slug, term.id) : null
}

/** Null for a rule that has no page. The page of a renumbered rule is told how it was asked for, so that it can explain. */
function pathOfPlace(view: View, jump: Jump & { kind: 'publication' }, asked: string): string | null {
  const path = placePath(view, jump.id, jump)
  const publication = view.register.publications.get(jump.id)
  const [rule, ...others] = jump.rules ?? []
  if (!publication || !rule || others.length + jump.pages.length > 0) return path
  if (!hasRulePage(view, publication, rule)) return null
  return renumberedFrom(view, publication, rule, asked) ? withQuery(path, { asked }) : path
}
