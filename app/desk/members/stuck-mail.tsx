import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import type { StuckMail } from '@/lib/server/notifications/stuck-mail'
import { dismissMailAction } from './actions'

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
      <ActionButton
        action={dismissMailAction.bind(
          null,
          mail.map(({ id }) => id),
        )}
      >
        {t('members.dismissNotice')}
      </ActionButton>
    </Notice>
  )
}
