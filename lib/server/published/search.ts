import { setImmediate as nextTurn } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { View } from '../../domain/ledger/view'
import { type Query, type Results, search } from '../../domain/search/search'
import { SearchIndex } from '../../domain/search/search-index'

/** How long the index may work before requests get their turn. */
const SLICE_MS = 10

/** An index is about as large as its ruleset, and anyone can ask for another past state. Two events can overlap. */
const MAX_PAST_INDEXES = 3

const indexes = new Map<string, SearchIndex>()
/** A reader in the past must not move the index that follows the present. */
const pastIndexes = new LRUCache<View, SearchIndex>({ max: MAX_PAST_INDEXES })

export function searchRulings(view: View, query: Query): Results {
  return search(view, indexFor(view), query)
}

export function indexFor(view: View): SearchIndex {
  const index = (view.past ? pastIndexes.get(view) : indexes.get(view.slug)) ?? new SearchIndex()
  if (view.past) pastIndexes.set(view, index)
  else indexes.set(view.slug, index)
  return index
}

/** Reads a view's texts into its index between other work, so that the next search need not. */
export async function prepareSearch(view: View): Promise<void> {
  let pauseAt = performance.now() + SLICE_MS
  for (const _ of indexFor(view).follow(view)) {
    if (performance.now() < pauseAt) continue
    await nextTurn()
    pauseAt = performance.now() + SLICE_MS
  }
}
