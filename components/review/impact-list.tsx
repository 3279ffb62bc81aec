import type { ReactNode } from 'react'
import { labels, t } from '@/lib/domain/messages/message'
import { type ImpactRow, raisesFlag } from '@/lib/domain/review/foresee'
import { REACHES, type Reach } from '@/lib/domain/review/impact'
import { capitalise, shorten } from '@/lib/domain/text'
import layout from '../ui/layout.module.css'

const MEANINGS: Record<Reach, string> = labels('reviewMeaning.', ['direct', 'possible', 'downstream'])

/** "8 direct, 9 possible, 0 downstream". */
export function describeImpact(rows: ImpactRow[]): string {
  return REACHES.map((reach) => `${rows.filter((row) => row.reach === reach).length} ${reach}`).join(', ')
}

interface Props {
  rows: ImpactRow[]
  href(id: string): string
  as?: 'h2' | 'h3' | 'h4'
}

export function ImpactList({ rows, href, as: Title = 'h3' }: Props): ReactNode {
  if (rows.length === 0) return <p>{t('review.touchesNoCurrent')}</p>
  return REACHES.map((reach) => {
    const own = rows.filter((row) => row.reach === reach)
    if (own.length === 0) return null
    return (
      <div key={reach} className={layout.tight}>
        <Title>
          {capitalise(reach)}: {t('count.rulings', { count: own.length })}
        </Title>
        <p className={layout.muted}>{MEANINGS[reach]}</p>
        <ul className={layout.rows} aria-label={capitalise(reach)}>
          {own.map(({ id, question, reason, isLater }) => (
            <li key={id}>
              <a href={href(id)}>
                {id}: {shorten(question, 160)}
              </a>
              <p className={layout.muted}>
                {reason} {isLater && reach !== 'possible' && t('review.decidedReaffirmedSince')}
              </p>
            </li>
          ))}
        </ul>
      </div>
    )
  })
}

/** For an erratum that is not recorded yet: one line that opens to the lists. */
export function FoldedImpact({ rows, href }: Omit<Props, 'as'>): ReactNode {
  if (rows.length === 0) return <p className={layout.muted}>{t('review.touchesNoCurrent')}</p>
  return (
    <details>
      <summary>
        {t('review.impactFlagsRulings', { impact: describeImpact(rows), count: rows.filter(raisesFlag).length })}
      </summary>
      <div className={layout.stack}>
        <ImpactList rows={rows} href={href} as="h4" />
      </div>
    </details>
  )
}
