import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import type { Authority } from '@/lib/domain/register/items'
import { Tabs } from '../ui/tabs'

interface Props {
  all: Authority[]
  current?: Authority
  look?: 'scrolling'
  href(authority?: string): string
  count?(authority?: Authority): number
}

/** A tab for all authorities, then one for each. `href` and `count` get no authority for the first. */
export function AuthorityTabs({ all, current, look, href, count }: Props): ReactNode {
  const tabs = [undefined, ...all].map((option) => ({
    label: (option?.name ?? t('reader.all')) + (count ? ` (${count(option)})` : ''),
    href: href(option?.id),
    isCurrent: option === current,
  }))
  return <Tabs look={look} label={t('reader.authority')} tabs={tabs} />
}
