import { perView, type View } from '../../domain/ledger/view'
import { RulingIndex } from '../../domain/search/ruling-index'
import { type Query, type Results, search } from '../../domain/search/search'
import { processWide } from '../process-wide'

const indexes = processWide('indexes', () => new Map<string, RulingIndex>())
/** A reader in the past must not move the index that follows the present. */
const pastIndex = perView(() => new RulingIndex())

export function searchRulings(view: View, query: Query): Results {
  const index = view.past ? pastIndex(view) : (indexes.get(view.slug) ?? new RulingIndex())
  if (!view.past) indexes.set(view.slug, index)
  return search(view, index, query)
}
