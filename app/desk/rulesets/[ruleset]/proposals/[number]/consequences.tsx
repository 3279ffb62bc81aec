import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FoldedImpact } from '@/components/review/impact-list'
import { Muted } from '@/components/ui/layout'
import { isEqual } from '@/lib/domain/canonical-json'
import type { ChangeDiff } from '@/lib/domain/council/compare'
import { rulingIn } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { type Flag, flagStamp } from '@/lib/domain/review/flags'
import { flaggedByChange, foresee, isReviewOf } from '@/lib/domain/review/foresee'
import type { Content, Link } from '@/lib/domain/rulings/content'
import { listed } from '@/lib/domain/text'
import type { Review } from '@/lib/server/review/read-review'
import type { ProposalDiff } from '@/lib/server/voting/read-diff'
import { FlagGrounds } from './flag-grounds'
import { LinkedRulings } from './linked-rulings'

interface Props {
  review: Review
  change: ChangeDiff
  isEditorial: boolean
  /** The stamps of the flags that a vote closes. Null for a draft, which would close them all. */
  closes: string[] | null
  revised: ProposalDiff['revised']
}

/** What a change that is still open would mean: the rulings that it links, the flags that it closes, and those that it raises. */
export function Consequences({ review: { view, flagged }, change, isEditorial, closes, revised }: Props): ReactNode {
  const { erratum, after, kind } = change
  if (erratum) return <FoldedImpact impact={foresee(view, erratum, new Date())} href={paths.ruling} />
  const ruling = view.rulings.get(change.ruling ?? '')
  if (!ruling || !after || isEditorial) return null
  const added =
    kind === 'amend' ? after.links.filter((link) => !ruling.content.links.some((had) => isEqual(had, link))) : []
  const linked = (links: Link[]): ReactNode => (
    <LinkedRulings view={view} id={ruling.id} links={links} revised={revised} />
  )
  if (!isReviewOf(ruling, kind, after)) return linked(added)
  // A retired ruling has no flags, whenever they were raised.
  const isClosed = (flag: Flag): boolean =>
    after.status.state !== 'current' || (closes?.includes(flagStamp(flag)) ?? true)
  const flags = (flagged.get(ruling) ?? []).filter(isClosed)
  const later = (flagged.get(ruling) ?? []).filter((flag) => !isClosed(flag))
  const relying = flaggedByChange(view, ruling, after)
  // Closing such a flag says that the two are still the same, unless the proposal also takes their link away.
  const contentOf = (id: string): Content => revised.get(id) ?? rulingIn(view, id).content
  const isLinked = (from: string, to: string): boolean =>
    contentOf(from).links.some((link) => link.type === 'same-as' && link.ruling === to)
  const renewed = flags.flatMap(({ cause: { kind: cause, id } }): Link[] =>
    cause === 'reworded' && (isLinked(ruling.id, id) || isLinked(id, ruling.id))
      ? [{ type: 'same-as', ruling: id }]
      : [],
  )
  return (
    <>
      {linked([...added, ...renewed])}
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
