import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { citesPages } from '@/lib/domain/precedent/listings'
import { pathsIn, withQuery } from '../../paths'
import { SearchForm } from '../../ui/search-form'

export const SEARCH_FORM = 'ruling-search'

interface Props {
  view: View
  query?: string
  hidden: Parameters<typeof withQuery>[1]
}

/** The search box of the reading pages. `hidden` has the filters that it sends along with the words. */
export function RulingSearch({ view, query, hidden }: Props): ReactNode {
  return (
    <SearchForm
      live={SEARCH_FORM}
      action={withQuery(pathsIn(view).search(view.slug), hidden)}
      label={t('reader.searchTheRulings')}
      placeholder={t('reader.questionIdPage', { hasPages: citesPages(view) })}
      query={query}
    />
  )
}
