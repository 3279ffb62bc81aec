import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import type { Tone } from './badge'
import { Icon } from './icon'
import styles from './tone.module.css'

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  good: CircleCheck,
  bad: CircleAlert,
  warn: TriangleAlert,
}

export function Notice({
  tone = 'info',
  title,
  children,
  ...props
}: ComponentProps<'div'> & { tone?: Tone }): ReactNode {
  const Shape = ICONS[tone]
  return (
    <div className={`${styles.notice} ${styles[tone]}`} {...props}>
      {title && (
        <p className={styles.title}>
          <Icon shape={Shape} size={18} />
          {title}
        </p>
      )}
      {children}
    </div>
  )
}
