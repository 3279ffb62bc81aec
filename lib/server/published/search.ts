import type { View } from '../../domain/ledger/view'
import { RulingIndex } from '../../domain/search/ruling-index'
import { type Query, type Results, search } from '../../domain/search/search'
import { processWide } from '../process-wide'

const indexes = processWide('indexes', () => new Map<string, RulingIndex>())

export function searchRulings(view: View, query: Query): Results {
  const index = indexes.get(view.slug) ?? new RulingIndex()
  indexes.set(view.slug, index)
  return search(view, index, query)
}
