import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { dayOf } from '@/lib/domain/dates/days'
import type { MailboxStatus } from '@/lib/domain/evidence/mailbox'
import { t } from '@/lib/domain/messages/message'
import { saveMailboxAction } from './actions'

export function MailboxForm({ ruleset, saved }: { ruleset: string; saved: MailboxStatus | null }): ReactNode {
  const { host, port, security, user, folder = 'INBOX', list, since = dayOf(new Date()) } = saved?.settings ?? {}
  const keeps = saved && saved.state !== 'noSecret'
  return (
    <Form action={saveMailboxAction.bind(null, ruleset)} shown={String(saved?.saves ?? -1)}>
      <TextField name="settings.host" {...labelAndHint('mailbox.host')} defaultValue={host} autoComplete="off" />
      <Select
        name="settings.security"
        label={t('mailbox.security')}
        options={[
          ['tls', t('mailbox.tls')],
          ['starttls', t('mailbox.starttls')],
        ]}
        defaultValue={security}
      />
      <TextField name="settings.port" {...labelAndHint('mailbox.port')} inputMode="numeric" defaultValue={port ?? ''} />
      <TextField name="settings.user" label={t('mailbox.user')} defaultValue={user} autoComplete="off" />
      <TextField
        name="password"
        label={t('account.password')}
        hint={keeps ? t('destination.secretIsStored') : t('mailbox.passwordHint')}
        type="password"
        autoComplete="new-password"
      />
      <TextField name="settings.folder" {...labelAndHint('mailbox.folder')} defaultValue={folder} />
      <TextField name="settings.list" {...labelAndHint('mailbox.list')} defaultValue={list} autoComplete="off" />
      <TextField name="settings.since" {...labelAndHint('mailbox.since')} type="date" defaultValue={since ?? ''} />
      <Submit>{t('mailbox.save')}</Submit>
    </Form>
  )
}
