import { Fragment, type ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { labels } from '@/lib/domain/messages/message'
import type { LedgerEvent } from '@/lib/server/published/ledger'
import { paths } from '../../paths'
import layout from '../../ui/layout.module.css'
import { linkTo, rich } from '../../ui/rich'
import { howDecided, Votes } from '../votes'

const NAMED = 12

export const KIND_TITLES: Record<LedgerEvent['kind'], string> = labels('readerKindTitle.', [
  'decision',
  'adoption',
  'release',
  'pack',
  'review',
  'register',
  'case',
  'redaction',
])

/** When and why an entry was made, who voted how, and what it concerns. */
export function EventBody({ ruleset, event }: { ruleset: string; event: LedgerEvent }): ReactNode {
  const { sequence, recordedAt, kind, reason, decision, release, rulings, errata } = event
  const ids = [...rulings, ...errata]
  return (
    <>
      <p className={layout.muted}>
        {describeDate(recordedAt)}
        {(decision || kind === 'adoption') && ` · ${howDecided(decision)}`}
      </p>
      <p className={layout.lines}>{release ? <a href={paths.release(ruleset, release.id)}>{reason}</a> : reason}</p>
      <Votes decision={decision} />
      {ids.length > 0 && (
        <p className={layout.muted}>
          {rich('reader.concerns', {
            ids: (
              <>
                {ids.slice(0, NAMED).map((id, index) => (
                  <Fragment key={id}>
                    {index > 0 && ', '}
                    <a href={index < rulings.length ? paths.ruling(id) : paths.erratum(id)}>{id}</a>
                  </Fragment>
                ))}
              </>
            ),
            count: (
              <>
                {ids.length > NAMED && (
                  <>
                    {' '}
                    {rich('reader.andMore', {
                      link: linkTo(paths.ledger(ruleset, sequence)),
                      count: ids.length - NAMED,
                    })}
                  </>
                )}
              </>
            ),
          })}
        </p>
      )}
    </>
  )
}
