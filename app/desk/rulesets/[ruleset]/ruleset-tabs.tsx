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
  const part = parts.find(({ pages }) => pages.some((own) => own === page))
  return (
    <>
      <Tabs
        label={t('desk.ruleset')}
        tabs={parts.map((own) => ({ label: own.label, href: own.pages[0]?.href ?? '', isCurrent: own === part }))}
      />
      {part && part.pages.length > 1 && (
        <Tabs look="minor" label={part.label} tabs={part.pages.map((own) => ({ ...own, isCurrent: own === page }))} />
      )}
    </>
  )
}
