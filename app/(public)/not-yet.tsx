import type { ReactNode } from 'react'
import { pathsIn } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import type { View } from '@/lib/domain/ledger/view'
import { RulesetFrame } from './ruleset-frame'

/** For a ruling or an erratum that was published after the time that the reader asked for. */
export function NotYet({ view, id, today }: { view: View; id: string; today: string }): ReactNode {
  return (
    <RulesetFrame view={view} narrow today={today}>
      <Heading title={`${id} had not been published yet`}>
        <a href={pathsIn(view).faq(view.slug)}>Read the FAQ as it stood then</a>.
      </Heading>
    </RulesetFrame>
  )
}
