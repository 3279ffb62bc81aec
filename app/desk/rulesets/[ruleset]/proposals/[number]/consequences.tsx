import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FoldedImpact } from '@/components/review/impact-list'
import { Muted } from '@/components/ui/layout'
import type { ChangeDiff } from '@/lib/domain/council/compare'
import { t } from '@/lib/domain/messages/message'
import { type Flag, flagStamp } from '@/lib/domain/review/flags'
import { flaggedByChange, foresee, isReviewOf } from '@/lib/domain/review/foresee'
import { listed } from '@/lib/domain/text'
import type { Review } from '@/lib/server/review/read-review'
import { FlagGrounds } from './flag-grounds'
import { NewLinks } from './new-links'

interface Props {
  review: Review
  change: ChangeDiff
  isEditorial: boolean
  /** The stamps of the flags that a vote closes. Null for a draft, which would close them all. */
  closes: string[] | null
}

/** What a change that is still open would mean: the rulings that it links, the flags that it closes, and those that it raises. */
export function Consequences({ review: { view, flagged }, change, isEditorial, closes }: Props): ReactNode {
  const { erratum, after, kind } = change
  if (erratum) return <FoldedImpact impact={foresee(view, erratum, new Date())} href={paths.ruling} />
  const ruling = view.rulings.get(change.ruling ?? '')
  if (!ruling || !after || isEditorial) return null
  const links = kind === 'amend' && <NewLinks view={view} ruling={ruling} after={after} />
  if (!isReviewOf(ruling, kind, after)) return links
  // A retired ruling has no flags, whenever they were raised.
  const isClosed = (flag: Flag): boolean =>
    after.status.state !== 'current' || (closes?.includes(flagStamp(flag)) ?? true)
  const flags = (flagged.get(ruling) ?? []).filter(isClosed)
  const later = (flagged.get(ruling) ?? []).filter((flag) => !isClosed(flag))
  const relying = flaggedByChange(view, ruling, after)
  return (
    <>
      {links}
      <FlagGrounds
        view={view}
        flags={flags}
        title={t('proposal.decisionClosesReview', { count: flags.length })}
        successor={after.status.state === 'superseded' ? after.status.by.id : undefined}
      />
      <FlagGrounds view={view} flags={later} title={t('proposal.flaggedAfterVersion')} />
      {relying.length > 0 && <Muted>{t('proposal.willFlagWhat', { list: listed(relying.map(({ id }) => id)) })}</Muted>}
    </>
  )
}
