import type { ReactNode } from 'react'
import styles from './tabs.module.css'

interface Tab {
  label: string
  href: string
  isCurrent: boolean
}

interface Props {
  label: string
  tabs: Tab[]
  /** `scrolling` stays one row on a phone, and `minor` stands below another row. */
  look?: 'tabs' | 'scrolling' | 'minor'
}

/** A row of links to sibling views. */
export function Tabs({ label, tabs, look = 'tabs' }: Props): ReactNode {
  return (
    <nav aria-label={label} className={styles[look]}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab.isCurrent ? 'page' : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  )
}
