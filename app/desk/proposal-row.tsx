import { Check, type LucideIcon, PencilLine, Undo2, Vote, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Badge, type Tone } from '@/components/ui/badge'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { listed, shorten } from '@/lib/domain/text'
import type { ProposalRow as Row } from '@/lib/server/proposals/list-proposals'

const STATES: Record<Row['state'], { tone: Tone; icon: LucideIcon; children: string }> = {
  draft: { tone: 'neutral', icon: PencilLine, children: t('desk.draft') },
  voting: { tone: 'info', icon: Vote, children: t('desk.beforeTheCouncil') },
  returned: { tone: 'warn', icon: Undo2, children: t('desk.returned') },
  enacted: { tone: 'good', icon: Check, children: t('desk.enacted') },
  withdrawn: { tone: 'neutral', icon: X, children: t('desk.withdrawn') },
}

export function StateBadge({ state }: Pick<Row, 'state'>): ReactNode {
  return <Badge {...STATES[state]} />
}

/** `task` says what the reader should do about it. */
export function ProposalRow({ ruleset, row, task }: { ruleset: string; row: Row; task?: string }): ReactNode {
  return (
    <li className={layout.tight}>
      <p>
        <a href={deskPaths.proposal(ruleset, row.number)}>
          <strong>{row.heading}</strong>
        </a>
      </p>
      {row.subject && <p>{shorten(row.subject, 150)}</p>}
      <p className={`${layout.row} ${layout.muted}`}>
        {task ? <Badge {...STATES[row.state]}>{task}</Badge> : <StateBadge state={row.state} />}
        <span>
          {t('desk.proposal', { number: row.number })} · {listed(row.authors)} · <Ago time={row.stateSince} />
        </span>
      </p>
    </li>
  )
}
