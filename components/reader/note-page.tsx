import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { DisputeFields } from '../evidence/dispute-fields'
import { deskPaths, type Query } from '../paths'
import { StackedButton } from '../ui/button'
import { Heading } from '../ui/heading'
import layout from '../ui/layout.module.css'
import { RulesetFrame } from './ruleset-frame'

/** The same for everyone, so it can be kept offline. Only sending a note needs a referee's session. */
export function NotePage({ view, query }: { view: View; query: Query }): ReactNode {
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.refereesNote')}>{t('reader.clubsRefereesNo')}</Heading>
      <form method="post" action={deskPaths.notes(view.slug)} className={layout.stack} data-note>
        <DisputeFields event={query.at} />
        <StackedButton type="submit" look="primary">
          {t('reader.fileTheNote')}
        </StackedButton>
      </form>
    </RulesetFrame>
  )
}
