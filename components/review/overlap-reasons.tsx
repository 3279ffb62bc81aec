import { TriangleAlert } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { explainOverlap } from '@/lib/domain/review/overlaps/explain'
import { Badge } from '../ui/badge'
import { Muted } from '../ui/layout'

/** Says why two rulings may overlap, after a badge for each thing in which they differ. */
export function OverlapReasons({ view, rulings: [a, b] }: { view: View; rulings: [Ruling, Ruling] }): ReactNode {
  const { shared, differences } = explainOverlap(view, a.content, b.content)
  return (
    <Muted>
      {differences.map((difference) => (
        <Fragment key={difference}>
          <Badge tone="warn" icon={TriangleAlert}>
            {t('overlap.differBadge', { difference })}
          </Badge>{' '}
        </Fragment>
      ))}
      {shared.join(' ')}
    </Muted>
  )
}
