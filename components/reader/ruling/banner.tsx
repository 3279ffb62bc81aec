import type { ReactNode } from 'react'
import { lastChanged } from '@/lib/domain/events/pack-view'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { endOfSuccession, supersededBy } from '@/lib/domain/precedent/relations'
import { neighboursOf, precedence } from '@/lib/domain/precedent/web'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { paths, pathsIn } from '../../paths'
import { CauseLine } from '../../review/cause'
import type { Banner } from '../ruleset-frame'
import { Successor } from '../successor'

/** The page's one banner. It says why this text may not apply, and leads to what does. */
export function bannerFor(view: View, ruling: Ruling, revision: number): Banner | undefined {
  const { status } = ruling.content
  if (revision !== ruling.revision) {
    const body = (
      <p>
        This is revision {revision} of {ruling.revision}.{' '}
        <a href={paths.ruling(ruling.id)}>See {ruling.id} as it stands now</a>
        {status.state === 'current' ? '.' : `: it is ${status.state}.`}
      </p>
    )
    return { title: 'Old revision', body }
  }
  if (isHouseRule(ruling.id)) {
    const overridden = supersededBy(view, ruling.id).map((other) => (
      <p key={other.id}>
        It overrides <Successor view={view} end={other} />
      </p>
    ))
    const body = (
      <>
        {overridden}
        {view.past?.pack && <p>{lastChanged(view.past.pack)}</p>}
      </>
    )
    return { title: 'A house rule of this event alone', body }
  }
  if (status.state === 'current') {
    const body = (
      <>
        {ruling.underReview.map(({ cause }) => (
          <CauseLine key={causeKey(cause)} view={view} cause={cause} />
        ))}
        <p>The ruling stands until the council decides.</p>
      </>
    )
    return ruling.underReview.length > 0 ? { title: 'Under review', body } : outranked(view, ruling)
  }
  if (status.state === 'obsolete') {
    const body = (
      <>
        <p>{status.reason}</p>
        <p>
          It no longer applies, and nothing replaces it.{' '}
          <a href={pathsIn(view).faq(view.slug)}>See the current rulings</a>.
        </p>
      </>
    )
    return { title: 'Obsolete', body }
  }

  const houseRule = isHouseRule(status.by.id) && view.rulings.get(status.by.id)
  if (houseRule) {
    const body = (
      <p>
        It does not apply at this event. The house rule does: <Successor view={view} end={houseRule} />
      </p>
    )
    return { title: 'Overridden by a house rule', body }
  }
  const end = endOfSuccession(view, ruling)
  const hasLapsed = 'content' in end && end.content.status.state === 'obsolete'
  const body: ReactNode = (
    <>
      <p>
        {status.by.kind === 'erratum' ? 'The erratum' : 'The ruling'} {status.by.id} {status.by.effect} this one
        {end.id === status.by.id ? '.' : ', and has since been superseded too.'}
      </p>
      <p>
        {hasLapsed ? 'The last in that line is now obsolete: ' : `What ${view.past ? 'applied then' : 'applies now'}: `}
        <Successor view={view} end={end} />
      </p>
    </>
  )
  return { title: 'Superseded', body }
}

function outranked(view: View, ruling: Ruling): Banner | undefined {
  const rival = neighboursOf(view, ruling.id, ruling.content).find(
    (own) => own.type === 'conflicts-with' && precedence(view, ruling, own.ruling).prevails === own.ruling.id,
  )?.ruling
  if (!rival) return undefined
  const body = (
    <p>
      {precedence(view, ruling, rival).why} <Successor view={view} end={rival} />
    </p>
  )
  return { title: 'A higher authority rules otherwise', body }
}
