import type { ReactNode } from 'react'
import type { Erratum, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { BookErrata } from '@/lib/domain/precedent/relations'
import { errataByBook } from '@/lib/domain/precedent/relations'
import { withCount } from '@/lib/domain/text'
import { withQuery } from '../paths'
import { RowItem, RowList, Stack } from '../ui/layout'
import { Pager } from '../ui/pager'
import { Tabs } from '../ui/tabs'

const PAGE_SIZE = 40

interface Props {
  view: View
  here: string
  query: { book?: string; page?: string }
  children(erratum: Erratum): ReactNode
}

/** All errata by book and page, with a filter for the book. */
export function ErrataList({ view, here, query, children }: Props): ReactNode {
  const books = errataByBook(view)
  // No publication has the id "-".
  const idOf = (book: BookErrata | undefined): string | undefined => book && (book.publication?.id ?? '-')
  const chosen = books.find((book) => idOf(book) === query.book)
  const page = pageOf(
    (chosen ? [chosen] : books).flatMap(({ errata }) => errata),
    query.page,
    PAGE_SIZE,
  )
  return (
    <Stack>
      {books.length > 1 && (
        <Tabs
          look="scrolling"
          label={t('review.publication')}
          tabs={[undefined, ...books].map((book) => ({
            label: book
              ? withCount(book.publication?.name ?? t('reader.terms'), book.errata.length)
              : withCount(t('review.all'), view.errata.size),
            href: withQuery(here, { book: idOf(book) }),
            isCurrent: book === chosen,
          }))}
        />
      )}
      <RowList aria-label={t('review.errata')}>
        {page.items.map((erratum) => (
          <RowItem key={erratum.id}>{children(erratum)}</RowItem>
        ))}
      </RowList>
      <Pager page={page} path={here} query={{ book: idOf(chosen) }} />
    </Stack>
  )
}
