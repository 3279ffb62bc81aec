import type { ReactNode } from 'react'
import { Frame } from '@/components/ui/frame'
import { shorten } from '@/lib/domain/text'
import { countUnread } from '@/lib/server/inbox/inbox'
import { requireMember } from '@/lib/web/auth/session'
import { SignOut } from './sign-out'

export const metadata = { robots: 'noindex' }

export default async function DeskLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { name, isAdmin, actor } = await requireMember()
  const unread = await countUnread(actor)
  return (
    <Frame
      brand={{ name: 'Desk', href: '/desk' }}
      links={
        <>
          <a href="/desk/inbox">{unread > 0 ? <strong>Inbox ({unread})</strong> : 'Inbox'}</a>
          {isAdmin && <a href="/desk/members">Members</a>}
          {isAdmin && <a href="/desk/upkeep">Upkeep</a>}
          <a href="/desk/account" aria-label={`${name}: your account`}>
            {shorten(name.split(' ')[0] ?? name, 12)}
          </a>
          <SignOut />
        </>
      }
    >
      {children}
    </Frame>
  )
}
