import { perView, type View } from '../../domain/ledger/view'
import { type Query, type Results, search } from '../../domain/search/search'
import { SearchIndex } from '../../domain/search/search-index'

const indexes = new Map<string, SearchIndex>()
/** A reader in the past must not move the index that follows the present. */
const pastIndex = perView(() => new SearchIndex())

export function searchRulings(view: View, query: Query): Results {
  const index = view.past ? pastIndex(view) : (indexes.get(view.slug) ?? new SearchIndex())
  if (!view.past) indexes.set(view.slug, index)
  return search(view, index, query)
}
