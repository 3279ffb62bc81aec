import type { ReactNode } from 'react'
import { Ago } from '@/components/ui/ago'
import { ActionButton } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import type { Actor } from '@/lib/domain/permissions'
import { listSessions } from '@/lib/server/members/sessions'
import { endSessionAction } from './actions'

/** Where the member is signed in. `current` is the id of the session that asks. */
export async function Sessions({ actor, current }: { actor: Actor; current: string | undefined }): Promise<ReactNode> {
  const sessions = await listSessions(actor)
  return (
    <section className={layout.card} aria-label={t('account.sessions')}>
      <h2>{t('account.whereYouSigned')}</h2>
      <ul className={layout.rows}>
        {sessions.map(({ id, device, createdAt, lastSeenAt }) => (
          <li key={id} className={layout.spread}>
            <div>
              {device || t('account.anUnknownBrowser')}
              <p className={layout.muted}>
                {rich('account.signedIn', { ago: <Ago time={createdAt.toISOString()} /> })}
                {id !== current && rich('account.lastUsedAbout', { ago: <Ago time={lastSeenAt.toISOString()} /> })}
              </p>
            </div>
            {id === current ? (
              <strong>{t('account.thisOne')}</strong>
            ) : (
              <ActionButton action={endSessionAction.bind(null, id)}>{t('account.endThisSession')}</ActionButton>
            )}
          </li>
        ))}
      </ul>
      <p className={layout.muted}>{t('account.signFromBefore')}</p>
      <ActionButton action={endSessionAction.bind(null, null)} confirm={t('account.signOutEverywhere')}>
        {t('account.signOutEverywhere2')}
      </ActionButton>
    </section>
  )
}
