import type { ComponentProps, ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Tabs } from '@/components/ui/tabs'

const PAGES = {
  catalogues: 'Catalogues',
  bindings: 'Bindings',
  drift: 'Drift',
  implementation: 'To implement',
} as const

interface Props extends Partial<ComponentProps<typeof Heading>> {
  ruleset: string
  page: keyof typeof PAGES
}

export function BuilderHeading({ ruleset, page, ...heading }: Props): ReactNode {
  const tabs = Object.entries(PAGES).map(([name, label]) => ({
    label,
    href: deskPaths[name as Props['page']](ruleset),
    isCurrent: name === page,
  }))
  return (
    <div className={layout.stack}>
      <Tabs scrolls label="Builder" tabs={tabs} />
      <Heading title={PAGES[page]} {...heading} />
    </div>
  )
}
