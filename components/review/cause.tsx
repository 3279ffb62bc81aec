import type { ReactNode } from 'react'
import { type Cause, describeCause } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pathsIn, withQuery } from '../paths'

/** Why a ruling is flagged, with a link to what moved. */
export function CauseLine({ view, cause }: { view: View; cause: Cause }): ReactNode {
  const paths = pathsIn(view)
  const [href, text] =
    cause.kind === 'erratum'
      ? [paths.erratum(cause.id), view.errata.get(cause.id)?.title]
      : cause.kind === 'standing'
        ? [
            withQuery(paths.publication(view.slug, cause.id), { pages: cause.pages.join(',') }),
            t('review.see', { book: cause.book }),
          ]
        : [paths.ruling(cause.id), t('review.read', { id: cause.id })]
  return (
    <p>
      {describeCause(cause)} <a href={href}>{text}</a>
    </p>
  )
}
