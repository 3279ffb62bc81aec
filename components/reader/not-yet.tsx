import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pathsIn } from '../paths'
import { Heading } from '../ui/layout'
import { RulesetFrame } from './ruleset-frame'

/** For a ruling or an erratum that was published after the time that the reader asked for, or that an event leaves out. */
export function NotYet({ view, id, today }: { view: View; id: string; today: string }): ReactNode {
  return (
    <RulesetFrame view={view} narrow today={today}>
      <Heading title={view.past?.pack ? t('reader.notAmongEvents', { id }) : t('reader.hadNotPublished', { id })}>
        <a href={pathsIn(view).faq(view.slug)}>
          {view.past?.pack ? t('reader.readThoseApply') : t('reader.readFaqStoodThen')}
        </a>
        .
      </Heading>
    </RulesetFrame>
  )
}
