import type { ReactNode } from 'react'
import { Ago } from '@/components/ui/ago'
import { ActionButton } from '@/components/ui/form'
import { Card, Muted, RowList, SpreadItem } from '@/components/ui/layout'
import { rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import type { Actor } from '@/lib/domain/permissions'
import { listSessions } from '@/lib/server/members/sessions'
import { endSessionAction } from './actions'

/** Where the member is signed in. `current` is the id of the session that asks. */
export async function Sessions({ actor, current }: { actor: Actor; current: string | undefined }): Promise<ReactNode> {
  const sessions = await listSessions(actor)
  return (
    <Card aria-label={t('account.sessions')} title={t('account.whereYouSigned')}>
      <RowList>
        {sessions.map(({ id, device, createdAt, lastSeenAt }) => (
          <SpreadItem key={id}>
            <div>
              {device || t('account.anUnknownBrowser')}
              <Muted>
                {rich('account.signedIn', {
                  created: <Ago time={createdAt.toISOString()} />,
                  isCurrent: id === current,
                  used: <Ago time={lastSeenAt.toISOString()} />,
                })}
              </Muted>
            </div>
            {id === current ? (
              <strong>{t('account.thisOne')}</strong>
            ) : (
              <ActionButton action={endSessionAction.bind(null, id)}>{t('account.endThisSession')}</ActionButton>
            )}
          </SpreadItem>
        ))}
      </RowList>
      <Muted>{t('account.signFromBefore')}</Muted>
      <ActionButton action={endSessionAction.bind(null, null)} confirm={t('account.confirmSignOut')}>
        {t('account.signOutEverywhere')}
      </ActionButton>
    </Card>
  )
}
