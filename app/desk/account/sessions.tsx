import type { ReactNode } from 'react'
import { Ago } from '@/components/ui/ago'
import { ActionButton } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import type { Actor } from '@/lib/domain/permissions'
import { listSessions } from '@/lib/server/members/sessions'
import { endSessionAction } from './actions'

/** Where the member is signed in. `current` is the id of the session that asks. */
export async function Sessions({ actor, current }: { actor: Actor; current: string | undefined }): Promise<ReactNode> {
  const sessions = await listSessions(actor)
  return (
    <section className={layout.card} aria-label="Sessions">
      <h2>Where you are signed in</h2>
      <ul className={layout.rows}>
        {sessions.map(({ id, device, createdAt, lastSeenAt }) => (
          <li key={id} className={layout.spread}>
            <div>
              {device || 'An unknown browser'}
              <p className={layout.muted}>
                Signed in <Ago time={createdAt.toISOString()} />
                {id !== current && (
                  <>
                    , last used about <Ago time={lastSeenAt.toISOString()} />
                  </>
                )}
              </p>
            </div>
            {id === current ? (
              <strong>This one</strong>
            ) : (
              <ActionButton action={endSessionAction.bind(null, id)}>End this session</ActionButton>
            )}
          </li>
        ))}
      </ul>
      <p className={layout.muted}>
        A sign-in from before this list existed is not in it. Signing out everywhere ends those too.
      </p>
      <ActionButton action={endSessionAction.bind(null, null)} confirm="Sign out everywhere, in this browser too?">
        Sign out everywhere
      </ActionButton>
    </section>
  )
}
