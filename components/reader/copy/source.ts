import { perView, type View } from '@/lib/domain/ledger/view'
import { search } from '@/lib/domain/search/search'
import { SearchIndex } from '@/lib/domain/search/search-index'
import type { CopySource } from '@/lib/server/published/page-source'

/** Gives the source that answers every question with this one copy. The caller has chosen it by the address. */
export const sourceOf = perView((copy): CopySource => {
  const index = new SearchIndex()
  const theCopy = async (): Promise<View> => copy
  return {
    kind: 'copy',
    ruleset: theCopy,
    rulesetOfId: theCopy,
    asOf: theCopy,
    search: (view, query) => search(view, index, query),
  }
})
