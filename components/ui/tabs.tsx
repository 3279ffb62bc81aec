import type { ReactNode } from 'react'
import styles from './tabs.module.css'

export interface Tab {
  label: string
  href: string
  isCurrent: boolean
}

/** A row of links to sibling views. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab.isCurrent ? 'page' : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  )
}
