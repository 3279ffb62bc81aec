import type { ComponentProps, ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Tabs } from '@/components/ui/tabs'

const PAGES = {
  flags: 'Flags',
  due: 'Re-review',
  errata: 'Errata',
  unanswered: 'Unanswered searches',
  health: 'Health',
} as const

interface Props extends Omit<ComponentProps<typeof Heading>, 'title'> {
  ruleset: string
  page: keyof typeof PAGES
}

export function ReviewHeading({ ruleset, page, ...heading }: Props): ReactNode {
  const tabs = Object.entries(PAGES).map(([name, label]) => ({
    label,
    href: deskPaths[name as Props['page']](ruleset),
    isCurrent: name === page,
  }))
  return (
    <div className={layout.stack}>
      <Tabs scrolls label="Review" tabs={tabs} />
      <Heading title={PAGES[page]} {...heading} />
    </div>
  )
}
