import type { CSSProperties, ReactNode } from 'react'
import { formatNumber } from '@/lib/domain/messages/message'
import styles from './bars.module.css'

export interface Bar {
  label: string
  count: number
  /** The list of what it counts. */
  href: string
}

/** A bar chart that is also a list of links. Every bar starts at zero, on one scale. */
export function Bars({ label, bars }: { label: string; bars: Bar[] }): ReactNode {
  const most = Math.max(1, ...bars.map(({ count }) => count))
  return (
    <ul className={styles.bars} aria-label={label}>
      {bars.map((bar) => (
        <li key={bar.href}>
          <a href={bar.href}>
            <span>{bar.label}</span> <strong>{formatNumber(bar.count)}</strong>
            <Meter share={bar.count / most} />
          </a>
        </li>
      ))}
    </ul>
  )
}

/** Only draws what the text beside it says. */
export function Meter({ share }: { share: number }): ReactNode {
  return <span className={styles.meter} style={{ '--share': share } as CSSProperties} aria-hidden />
}
