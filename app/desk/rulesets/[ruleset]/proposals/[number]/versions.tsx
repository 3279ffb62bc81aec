import type { ReactNode } from 'react'
import { withQuery } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import layout from '@/components/ui/layout.module.css'
import type { ProposalReport } from '@/lib/server/voting/read-proposal'

const AUTOMATIC: Partial<Record<string, string>> = {
  merged: 'merged with a change that was published first',
  reopened: 'put to the vote again when the council grew',
}

export function Versions({ here, versions }: { here: string; versions: ProposalReport['versions'] }): ReactNode {
  if (versions.length < 2) return null
  return (
    <section className={layout.stack}>
      <h2>Versions</h2>
      <ol className={layout.rows}>
        {versions.toReversed().map(({ number, origin, submittedBy, submittedAt }) => (
          <li key={number} className={layout.spread}>
            <span>
              <a href={withQuery(here, { version: number })}>Version {number}</a>{' '}
              <span className={layout.muted}>
                {AUTOMATIC[origin] ?? `${origin} by ${submittedBy}`}, <Ago time={submittedAt} />
              </span>
            </span>
            {number > 1 && (
              <a href={withQuery(here, { version: number, since: number - 1 })}>Compare with version {number - 1}</a>
            )}
          </li>
        ))}
      </ol>
    </section>
  )
}
