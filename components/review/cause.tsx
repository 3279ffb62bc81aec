import type { ReactNode } from 'react'
import { type Cause, describeCause } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pathsIn, withQuery } from '../paths'

/** Why a ruling is flagged, with a link to what moved. */
export function CauseLine({ view, cause }: { view: View; cause: Cause }): ReactNode {
  const { href, text } = linkOf(view, cause)
  return (
    <p>
      {describeCause(cause)} <a href={href}>{text}</a>
    </p>
  )
}

function linkOf(view: View, cause: Cause): { href: string; text?: string } {
  const paths = pathsIn(view)
  if (cause.kind === 'erratum') return { href: paths.erratum(cause.id), text: view.errata.get(cause.id)?.title }
  if (cause.kind !== 'standing') return { href: paths.ruling(cause.id), text: t('review.read', { id: cause.id }) }
  const href = withQuery(paths.publication(view.slug, cause.id), { pages: cause.pages.join(',') })
  return { href, text: t('review.see', { book: cause.book }) }
}
