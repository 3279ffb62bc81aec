import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describePolicy } from '@/lib/domain/ledger/policy'
import { listed } from '@/lib/domain/text'
import type { PublicDecision } from '@/lib/server/published/decisions'
import { VoteBadge } from '../rulings/badges'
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
            <Notice key={name} tone="neutral" title={`Dissent by ${name}`}>
              <p className={layout.lines}>{dissent}</p>
            </Notice>
          ),
      )}
    </>
  )
}

export function howDecided(decision: PublicDecision | null): string {
  if (!decision) return 'Adopted without a vote'
  const meeting =
    decision.meetings.length > 0 ? ` at the meeting of ${listed(decision.meetings.map(describeDate))}` : ''
  return decision.editorial
    ? `Editorial change, approved${meeting}`
    : `Council vote${meeting} (${describePolicy(decision.policy)})`
}
