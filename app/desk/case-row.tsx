import { Check, CircleDot, Inbox, type LucideIcon, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Badge, type Tone } from '@/components/ui/badge'
import layout from '@/components/ui/layout.module.css'
import { rich } from '@/components/ui/rich'
import { ORIGINS } from '@/lib/domain/ledger/story'
import { t } from '@/lib/domain/messages/message'
import { oneLine, shorten } from '@/lib/domain/text'
import type { CaseRow as Row } from '@/lib/server/cases/list-cases'

const STATES: Record<Row['state'], { tone: Tone; icon: LucideIcon; children: string }> = {
  new: { tone: 'warn', icon: Inbox, children: t('desk.notTakenUp') },
  open: { tone: 'info', icon: CircleDot, children: t('desk.takenUp') },
  settled: { tone: 'good', icon: Check, children: t('desk.settled') },
  dismissed: { tone: 'neutral', icon: X, children: t('desk.dismissed') },
}

export function CaseFacts({ row: { number, state, origin, owner, openedAt } }: { row: Row }): ReactNode {
  return (
    <>
      <Badge {...STATES[state]} />
      <span>
        {rich('desk.case', {
          number,
          origin: ORIGINS[origin],
          owner: owner && `${owner.name} · `,
          ago: <Ago time={openedAt} />,
        })}
      </span>
    </>
  )
}

export function CaseRow({ ruleset, row, children }: { ruleset: string; row: Row; children?: ReactNode }): ReactNode {
  return (
    <li className={layout.tight}>
      <a href={deskPaths.case(ruleset, row.number)}>
        <strong>{shorten(oneLine(row.question), 160)}</strong>
      </a>
      <p className={`${layout.row} ${layout.muted}`}>
        <CaseFacts row={row} />
      </p>
      {children}
    </li>
  )
}
