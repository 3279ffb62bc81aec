import { Archive, ArrowRightLeft, Check, Handshake, Minus, ScanSearch, Split, X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Choice } from '@/lib/domain/ledger/council-decision'
import { t } from '@/lib/domain/messages/message'
import type { Status, Verdict } from '@/lib/domain/rulings/content'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { VERDICT_LABELS } from '@/lib/domain/rulings/labels'
import { Badge, type BadgeStyle } from '../ui/badge'

const VERDICTS: Record<Verdict, BadgeStyle> = {
  yes: { tone: 'good', icon: Check },
  no: { tone: 'bad', icon: X },
  mixed: { tone: 'warn', icon: Split },
  unresolved: { tone: 'neutral', icon: Handshake },
}

/** Shows a verdict. That of a retired ruling has no colour, so that it does not look like the answer. */
export function VerdictBadge({ verdict, isRetired }: { verdict: Verdict | null; isRetired?: boolean }): ReactNode {
  if (!verdict) return null
  if (isRetired)
    return <Badge icon={VERDICTS[verdict].icon}>{t('ruling.was', { verdict: VERDICT_LABELS[verdict] })}</Badge>
  return <Badge {...VERDICTS[verdict]}>{VERDICT_LABELS[verdict]}</Badge>
}

/** Shows that a ruling is retired. A current one gets no badge. */
export function StatusBadge({ status }: { status: Status }): ReactNode {
  if (status.state === 'current') return null
  const isOverridden = status.state === 'superseded' && isHouseRule(status.by.id)
  return (
    <Badge tone="warn" icon={status.state === 'obsolete' ? Archive : ArrowRightLeft}>
      {isOverridden ? t('ruling.overridden') : t('ruling.stateTitle', { state: status.state })}
    </Badge>
  )
}

export function ReviewBadge(): ReactNode {
  return (
    <Badge tone="warn" icon={ScanSearch}>
      {t('ruling.underReview')}
    </Badge>
  )
}

const CHOICES: Record<Choice, BadgeStyle> = {
  approve: { tone: 'good', icon: Check },
  object: { tone: 'bad', icon: X },
  abstain: { tone: 'neutral', icon: Minus },
}

export function VoteBadge({ choice }: { choice: Choice }): ReactNode {
  return <Badge {...CHOICES[choice]}>{t(`voteBadge.${choice}`)}</Badge>
}
