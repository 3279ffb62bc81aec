import type { ReactNode } from 'react'
import styles from './tabs.module.css'

export interface Tab {
  label: string
  href: string
  isCurrent: boolean
}

/** A row of links to sibling views. One that `scrolls` stays one row on a phone. */
export function Tabs({ label, tabs, scrolls }: { label: string; tabs: Tab[]; scrolls?: boolean }): ReactNode {
  return (
    <nav aria-label={label} className={scrolls ? styles.scrolling : styles.tabs}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab.isCurrent ? 'page' : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  )
}
