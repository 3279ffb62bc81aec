import { Check, CircleDot, Inbox, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Badge, type BadgeStyle } from '@/components/ui/badge'
import { joinFacts } from '@/components/ui/facts'
import { FactLine, RowItem } from '@/components/ui/layout'
import { ORIGINS } from '@/lib/domain/ledger/story'
import { t } from '@/lib/domain/messages/message'
import { oneLine, shorten } from '@/lib/domain/text'
import type { CaseRow as Row } from '@/lib/server/cases/list-cases'

const STATES: Record<Row['state'], BadgeStyle> = {
  new: { tone: 'warn', icon: Inbox },
  open: { tone: 'info', icon: CircleDot },
  settled: { tone: 'good', icon: Check },
  dismissed: { tone: 'neutral', icon: X },
}

export function CaseFacts({ row: { number, state, origin, owner, openedAt } }: { row: Row }): ReactNode {
  return (
    <>
      <Badge {...STATES[state]}>{t(`caseBadge.${state}`)}</Badge>
      <span>
        {joinFacts([t('cases.case', { number }), ORIGINS[origin], owner?.name])} · <Ago time={openedAt} />
      </span>
    </>
  )
}

export function CaseRow({ ruleset, row, children }: { ruleset: string; row: Row; children?: ReactNode }): ReactNode {
  return (
    <RowItem>
      <a href={deskPaths.case(ruleset, row.number)}>
        <strong>{shorten(oneLine(row.question), 160)}</strong>
      </a>
      <FactLine>
        <CaseFacts row={row} />
      </FactLine>
      {children}
    </RowItem>
  )
}
