import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describePolicy } from '@/lib/domain/ledger/policy'
import { t } from '@/lib/domain/messages/message'
import { listed } from '@/lib/domain/text'
import type { PublicDecision } from '@/lib/server/published/decisions'
import { VoteBadge } from '../rulings/badges'
import { Lines } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Notice } from '../ui/notice'

export function Votes({ decision }: { decision: PublicDecision | null }): ReactNode {
  if (!decision) return null
  return (
    <>
      <ul className={`${layout.bare} ${layout.row}`}>
        {decision.votes.map(({ name, choice }) => (
          <li key={name}>
            <VoteBadge choice={choice} /> {name}
          </li>
        ))}
      </ul>
      {decision.votes.map(
        ({ name, dissent }) =>
          dissent && (
            <Notice key={name} tone="neutral" title={t('reader.dissentBy', { name })}>
              <Lines>{dissent}</Lines>
            </Notice>
          ),
      )}
    </>
  )
}

export function howDecided(decision: PublicDecision | null): string {
  if (!decision) return t('reader.adoptedWithoutVote')
  const meetings = { count: decision.meetings.length, dates: listed(decision.meetings.map(describeDate)) }
  if (decision.editorial) return t('reader.editorialChangeApproved', meetings)
  return t('reader.councilVote', { ...meetings, policy: describePolicy(decision.policy) })
}
