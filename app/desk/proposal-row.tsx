import { Check, PencilLine, Undo2, Vote, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Badge, type BadgeStyle } from '@/components/ui/badge'
import { FactLine, RowItem } from '@/components/ui/layout'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { listed, shorten } from '@/lib/domain/text'
import type { ProposalRow as Row } from '@/lib/server/proposals/list-proposals'

const STATES: Record<Row['state'], BadgeStyle> = {
  draft: { tone: 'neutral', icon: PencilLine },
  voting: { tone: 'info', icon: Vote },
  returned: { tone: 'warn', icon: Undo2 },
  enacted: { tone: 'good', icon: Check },
  withdrawn: { tone: 'neutral', icon: X },
}

export function StateBadge({ state }: Pick<Row, 'state'>): ReactNode {
  return <Badge {...STATES[state]}>{t(`proposalBadge.${state}`)}</Badge>
}

/** `task` says what the reader should do about it. */
export function ProposalRow({ ruleset, row, task }: { ruleset: string; row: Row; task?: string }): ReactNode {
  return (
    <RowItem>
      <p>
        <a href={deskPaths.proposal(ruleset, row.number)}>
          <strong>{row.heading}</strong>
        </a>
      </p>
      {row.subject && <p>{shorten(row.subject, 150)}</p>}
      <FactLine>
        {task ? <Badge {...STATES[row.state]}>{task}</Badge> : <StateBadge state={row.state} />}
        <span>
          {t('desk.proposal', { number: row.number })} · {listed(row.authors)} · <Ago time={row.stateSince} />
          {row.notBefore &&
            row.state !== 'enacted' &&
            ` · ${t('desk.notBefore', { date: describeDate(row.notBefore) })}`}
        </span>
      </FactLine>
    </RowItem>
  )
}
