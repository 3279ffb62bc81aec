import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import type { StuckMail } from '@/lib/server/notifications/read-outbox'

export function StuckMailNotice({ mail }: { mail: StuckMail[] }): ReactNode {
  if (mail.length === 0) return null
  return (
    <Notice tone="warn" title="Some mail has not been delivered">
      {mail.map(({ id, recipient, subject, lastError, dueAt }) => (
        <p key={id}>
          To {recipient}, “{subject}”: {lastError}. {dueAt ? 'It will be tried again.' : 'It was given up on.'}
        </p>
      ))}
    </Notice>
  )
}
