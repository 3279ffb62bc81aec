'use client'

import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { Tabs } from '@/components/ui/tabs'
import { t } from '@/lib/domain/messages/message'
import type { Part } from './navigation'

/** The parts, and below them the pages of the current one: the page whose address is the longest start of this. */
export function RulesetTabs({ parts }: { parts: Part[] }): ReactNode {
  const path = usePathname()
  const [page] = parts
    .flatMap(({ pages }) => pages)
    .filter(({ href }) => path.startsWith(href))
    .sort((a, b) => b.href.length - a.href.length)
  const part = parts.find(({ pages }) => pages.some((tab) => tab === page))
  return (
    <>
      <Tabs
        label={t('desk.ruleset')}
        tabs={parts.map((tab) => ({ label: tab.label, href: tab.pages[0]?.href ?? '', isCurrent: tab === part }))}
      />
      {part && part.pages.length > 1 && (
        <Tabs look="minor" label={part.label} tabs={part.pages.map((tab) => ({ ...tab, isCurrent: tab === page }))} />
      )}
    </>
  )
}
