import type { ComponentProps, ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Tabs } from '@/components/ui/tabs'

const PARTS = {
  Review: { flags: 'Flags', due: 'Re-review', errata: 'Errata', unanswered: 'Unanswered searches', health: 'Health' },
  Builder: { catalogues: 'Catalogues', bindings: 'Bindings', drift: 'Drift', implementation: 'To implement' },
}

interface Props extends Partial<ComponentProps<typeof Heading>> {
  ruleset: string
  page: keyof typeof PARTS.Review | keyof typeof PARTS.Builder
}

/** A page's heading, under tabs for the other pages of its part of the desk. */
export function TabbedHeading({ ruleset, page, ...heading }: Props): ReactNode {
  const part = page in PARTS.Review ? 'Review' : 'Builder'
  const tabs = Object.entries(PARTS[part]).map(([name, label]) => ({
    label,
    href: deskPaths[name as Props['page']](ruleset),
    isCurrent: name === page,
  }))
  return (
    <div className={layout.stack}>
      <Tabs scrolls label={part} tabs={tabs} />
      <Heading title={tabs.find(({ isCurrent }) => isCurrent)?.label} {...heading} />
    </div>
  )
}
