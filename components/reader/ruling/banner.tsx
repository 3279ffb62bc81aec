import { lastChanged } from '@/lib/domain/events/pack-view'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { endOfSuccession, supersededBy } from '@/lib/domain/precedent/relations'
import { overruledBy, precedence } from '@/lib/domain/precedent/web'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { paths, pathsIn } from '../../paths'
import { CauseLine } from '../../review/cause'
import { linkTo, rich } from '../../ui/rich'
import type { Banner } from '../ruleset-frame'
import { Successor } from '../successor'

/** Gives the banner for one revision of a ruling, if it needs one: why this text may not apply, and what does. */
export function bannerFor(view: View, ruling: Ruling, revision: number): Banner | undefined {
  const { status } = ruling.content
  if (revision !== ruling.revision) {
    const body = (
      <p>
        {rich('reader.revisionSeeStands', {
          revision,
          latest: ruling.revision,
          link: linkTo(paths.ruling(ruling.id)),
          id: ruling.id,
          state: status.state,
        })}
      </p>
    )
    return { title: t('reader.oldRevision'), body }
  }
  if (isHouseRule(ruling.id)) {
    const overridden = supersededBy(view, ruling.id).map((other) => (
      <p key={other.id}>{rich('reader.itOverrides', { successor: <Successor view={view} end={other} /> })}</p>
    ))
    const body = (
      <>
        {overridden}
        {view.past?.pack && <p>{lastChanged(view.past.pack)}</p>}
      </>
    )
    return { title: t('reader.houseRuleEvent'), body }
  }
  if (status.state === 'current') {
    const body = (
      <>
        {ruling.underReview.map(({ cause }) => (
          <CauseLine key={causeKey(cause)} view={view} cause={cause} />
        ))}
        <p>{t('reader.rulingStandsUntil')}</p>
      </>
    )
    return ruling.underReview.length > 0 ? { title: t('reader.underReview'), body } : outranked(view, ruling)
  }
  if (status.state === 'obsolete') {
    const body = (
      <>
        <p>{status.reason}</p>
        <p>{rich('reader.noLongerApplies', { link: linkTo(pathsIn(view).faq(view.slug)) })}</p>
      </>
    )
    return { title: t('reader.obsolete'), body }
  }

  const houseRule = isHouseRule(status.by.id) && view.rulings.get(status.by.id)
  if (houseRule) {
    const body = <p>{rich('reader.doesNotApply', { successor: <Successor view={view} end={houseRule} /> })}</p>
    return { title: t('reader.overriddenHouseRule'), body }
  }
  const end = endOfSuccession(view, ruling)
  const hasLapsed = 'content' in end && end.content.status.state === 'obsolete'
  const successor = <Successor view={view} end={end} />
  const body = (
    <>
      <p>{t('reader.supersededBy', { ...status.by, isLast: end.id === status.by.id })}</p>
      <p>
        {hasLapsed
          ? rich('reader.lastLineNow', { successor })
          : rich('reader.whatApplies', { isPast: Boolean(view.past), successor })}
      </p>
    </>
  )
  return { title: t('reader.superseded'), body }
}

function outranked(view: View, ruling: Ruling): Banner | undefined {
  const rival = overruledBy(view, ruling)
  if (!rival) return undefined
  const body = (
    <p>
      {precedence(view, ruling, rival).why} <Successor view={view} end={rival} />
    </p>
  )
  return { title: t('reader.higherAuthorityRules'), body }
}
