import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from './icon'
import styles from './tone.module.css'

export type Tone = 'neutral' | 'info' | 'good' | 'bad' | 'warn'

export interface BadgeStyle {
  tone?: Tone
  icon: LucideIcon
}

/** A state as a word and a shape, so that colour is never its only sign. */
export function Badge({ tone = 'neutral', icon, children }: BadgeStyle & { children: ReactNode }): ReactNode {
  return (
    <span className={`${styles.badge} ${styles[tone]}`}>
      <Icon shape={icon} size={15} strokeWidth={2.5} />
      {children}
    </span>
  )
}
