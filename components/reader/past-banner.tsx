import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Past, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../paths'
import { Notice } from '../ui/notice'
import { linkTo, rich } from '../ui/rich'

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
    <Notice tone="warn" title={describePast(past)} role="note">
      {sequence === 0 && <p>{t('reader.nothingHadRecorded')}</p>}
      {children}
      {!copy && (
        <p>
          {rich('reader.mayNotApply', {
            today: linkTo(today),
            isRelease: Boolean(past.release),
            link: linkTo(past.release ? paths.release(slug, past.release.id) : paths.releases(slug)),
          })}
        </p>
      )}
    </Notice>
  )
}

function describePast({ query, release }: Past): string {
  if (release) return t('reader.asOfRelease', { name: release.name, date: describeDate(release.releasedAt) })
  if ('date' in query) return t('reader.asOfDate', { date: describeDate(query.date) })
  return t('reader.asOfEntry', { sequence: Object.values(query)[0] })
}
