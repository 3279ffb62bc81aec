import type { ReactNode } from 'react'
import { type Cause, describeCause, describeCauseInFull } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pathsIn, placePath } from '../paths'

/** Why a ruling is flagged, with a link to what moved. */
export function CauseLine({ view, cause, inFull }: { view: View; cause: Cause; inFull?: boolean }): ReactNode {
  const { href, text } = linkOf(view, cause)
  return (
    <p>
      {inFull ? describeCauseInFull(cause) : describeCause(cause)} <a href={href}>{text}</a>
    </p>
  )
}

function linkOf(view: View, cause: Cause): { href: string; text?: string } {
  const paths = pathsIn(view)
  if (cause.kind === 'erratum') return { href: paths.erratum(cause.id), text: view.errata.get(cause.id)?.title }
  if (cause.kind === 'term')
    return { href: `${paths.term(view.slug, cause.id)}#history`, text: t('review.see', { book: cause.name }) }
  if (cause.kind === 'rule')
    return { href: paths.publication(view.slug, cause.id), text: t('review.see', { book: cause.book }) }
  if (cause.kind !== 'standing') return { href: paths.ruling(cause.id), text: t('review.read', { id: cause.id }) }
  return { href: placePath(view, cause.id, cause), text: t('review.see', { book: cause.book }) }
}
