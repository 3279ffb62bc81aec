import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import type { StuckMail } from '@/lib/server/notifications/read-outbox'

export function StuckMailNotice({ mail }: { mail: StuckMail[] }): ReactNode {
  if (mail.length === 0) return null
  return (
    <Notice tone="warn" title={t('members.someMailNot')}>
      {mail.map(({ id, recipient, subject, lastError, dueAt }) => (
        <p key={id}>
          {t('members.stuckMail', { recipient, subject, lastError })}{' '}
          {dueAt ? t('members.willTriedAgain') : t('members.givenUp')}
        </p>
      ))}
    </Notice>
  )
}
