import type { ReactNode } from 'react'
import { withQuery } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { SpreadItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import type { ProposalReport } from '@/lib/server/voting/read-proposal'

export function Versions({ here, versions }: { here: string; versions: ProposalReport['versions'] }): ReactNode {
  if (versions.length < 2) return null
  return (
    <section className={layout.stack}>
      <h2>{t('proposal.versions')}</h2>
      <ol className={layout.rows}>
        {versions.toReversed().map(({ number, origin, submittedBy, submittedAt }) => (
          <SpreadItem key={number}>
            <span>
              <a href={withQuery(here, { version: number })}>{t('proposal.version', { number })}</a>{' '}
              <span className={layout.muted}>
                {t('proposal.versionOrigin', { origin, submittedBy })}, <Ago time={submittedAt} />
              </span>
            </span>
            {number > 1 && (
              <a href={withQuery(here, { version: number, since: number - 1 })}>
                {t('proposal.compareWithVersion', { number: number - 1 })}
              </a>
            )}
          </SpreadItem>
        ))}
      </ol>
    </section>
  )
}
