'use client'

import { usePathname } from 'next/navigation'
import { type ReactNode, useEffect } from 'react'
import { type Tab, Tabs } from '@/components/ui/tabs'

/** The tab whose address is the longest start of the page's is the current one. */
export function RulesetTabs({ tabs }: { tabs: Omit<Tab, 'isCurrent'>[] }): ReactNode {
  const path = usePathname()
  const current = tabs.findLast(({ href }) => path.startsWith(href))
  useEffect(() => {
    const tab = document.querySelector<HTMLElement>('nav[aria-label="Ruleset"] [aria-current]')
    tab?.parentElement?.scrollTo({ left: tab.offsetLeft - 120 })
  }, [])
  return <Tabs scrolls label="Ruleset" tabs={tabs.map((tab) => ({ ...tab, isCurrent: tab === current }))} />
}
