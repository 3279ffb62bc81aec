import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { DisputeFields } from '../evidence/dispute-fields'
import { deskPaths, paths, type Query } from '../paths'
import { StackedButton } from '../ui/button'
import { Heading } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Notice } from '../ui/notice'
import { linkTo, rich } from '../ui/rich'
import { canAsk } from './can-ask'
import { RulesetFrame } from './ruleset-frame'

/** The form for a referee's note. It is public so that it can be kept offline, and only sending needs a session. */
export function NotePage({ view, query }: { view: View; query: Query }): ReactNode {
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.refereesNote')}>{t('reader.clubsRefereesNo')}</Heading>
      {canAsk(view) && (
        <Notice tone="neutral">
          <p>{rich('reader.notAReferee', { ask: linkTo(paths.ask(view.slug)) })}</p>
        </Notice>
      )}
      <form method="post" action={deskPaths.notes(view.slug)} className={layout.stack} data-outbox>
        <DisputeFields event={query.at} />
        <StackedButton type="submit" look="primary">
          {t('reader.fileTheNote')}
        </StackedButton>
      </form>
    </RulesetFrame>
  )
}
