import { Fragment, type ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { LedgerEvent } from '@/lib/server/published/ledger'
import { paths } from '../../paths'
import { Lines, Muted } from '../../ui/layout'
import { linkTo, rich } from '../../ui/rich'
import { howDecided, Votes } from '../votes'

const MAX_LINKS = 12

/** When and why an entry was made, who voted how, and what it concerns. */
export function EventBody({ ruleset, event }: { ruleset: string; event: LedgerEvent }): ReactNode {
  const { sequence, recordedAt, kind, reason, decision, release, rulings, errata } = event
  const ids = [...rulings, ...errata]
  const links = ids.slice(0, MAX_LINKS).map((id, index) => (
    <Fragment key={id}>
      {index > 0 && ', '}
      <a href={index < rulings.length ? paths.ruling(id) : paths.erratum(id)}>{id}</a>
    </Fragment>
  ))
  const more = ids.length - links.length
  return (
    <>
      <Muted>
        {describeDate(recordedAt)}
        {(decision || kind === 'adoption') && ` · ${howDecided(decision)}`}
      </Muted>
      <Lines>{release ? <a href={paths.release(ruleset, release.id)}>{reason}</a> : reason}</Lines>
      <Votes decision={decision} />
      {ids.length > 0 && (
        <Muted>
          {rich('reader.concerns', { ids: <>{links}</>, more, link: linkTo(paths.ledger(ruleset, sequence)) })}
        </Muted>
      )}
    </>
  )
}
