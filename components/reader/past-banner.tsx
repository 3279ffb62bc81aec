import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Past, View } from '@/lib/domain/ledger/view'
import { paths } from '../paths'
import { Notice } from '../ui/notice'

interface Props {
  view: View
  /** The address of the same page today. */
  today: string
  /** What else the page's one banner has to say. */
  children?: ReactNode
}

export function PastBanner({ view: { past, slug, sequence, copy }, today, children }: Props): ReactNode {
  if (!past) return null
  return (
    <Notice tone="warn" title={`As it stood ${describePast(past)}`} role="note">
      {sequence === 0 && <p>Nothing had been recorded here by then, though rulings may have been decided earlier.</p>}
      {children}
      {!copy && (
        <p>
          This may not be what applies now. <a href={today}>See today’s</a>
          {' or '}
          {past.release ? (
            <a href={paths.release(slug, past.release.id)}>read about this release</a>
          ) : (
            <a href={paths.releases(slug)}>choose another time</a>
          )}
          .
        </p>
      )}
    </Notice>
  )
}

function describePast({ query, release }: Past): string {
  if (release) return `at the release “${release.name}” of ${describeDate(release.releasedAt)}`
  if ('date' in query) return `at the end of ${describeDate(query.date)}`
  return `at ledger entry ${Object.values(query)}`
}
