import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describePolicy } from '@/lib/domain/ledger/policy'
import { t } from '@/lib/domain/messages/message'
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
            <Notice key={name} tone="neutral" title={t('reader.dissentBy', { name })}>
              <p className={layout.lines}>{dissent}</p>
            </Notice>
          ),
      )}
    </>
  )
}

export function howDecided(decision: PublicDecision | null): string {
  if (!decision) return t('reader.adoptedWithoutVote')
  const meeting =
    decision.meetings.length > 0 ? t('reader.meeting', { list: listed(decision.meetings.map(describeDate)) }) : ''
  return decision.editorial
    ? t('reader.editorialChangeApproved', { meeting })
    : t('reader.councilVote', { meeting, policy: describePolicy(decision.policy) })
}
