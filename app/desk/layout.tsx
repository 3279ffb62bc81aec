import type { ReactNode } from 'react'
import { Frame } from '@/components/ui/frame'
import { StillLoading } from '@/components/ui/still-loading'
import { t } from '@/lib/domain/messages/message'
import { shorten } from '@/lib/domain/text'
import { countUnread } from '@/lib/server/inbox/inbox'
import { requireMember } from '@/lib/web/auth/session'
import { DisabledUntilHydrated } from './disabled-until-hydrated'
import { JobProgress } from './job-progress'
import { SignOut } from './sign-out'

export const metadata = { robots: 'noindex' }

export default async function DeskLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { name, isAdmin, actor } = await requireMember()
  const unread = await countUnread(actor)
  return (
    <DisabledUntilHydrated>
      <Frame
        brand={{ name: t('desk.desk'), href: '/desk' }}
        links={
          <>
            <a href="/desk/inbox">
              {unread > 0 ? <strong>{t('desk.inboxUnread', { unread })}</strong> : t('desk.inbox')}
            </a>
            {isAdmin && <a href="/desk/members">{t('desk.members')}</a>}
            {isAdmin && <a href="/desk/upkeep">{t('desk.upkeep')}</a>}
            <a href="/desk/account" aria-label={t('desk.yourAccount', { name })}>
              {shorten(name.split(' ')[0] ?? name, 12)}
            </a>
            <SignOut />
          </>
        }
      >
        {children}
        <JobProgress />
        <StillLoading />
      </Frame>
    </DisabledUntilHydrated>
  )
}
