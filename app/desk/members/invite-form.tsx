import type { ReactNode } from 'react'
import { EmailField, Select } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { t } from '@/lib/domain/messages/message'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { readableRulesets } from '@/lib/server/readers/read-private'
import { requireMember } from '@/lib/web/auth/session'
import { inviteAction } from './actions'
import { AdminChoice, RoleChoices } from './role-choices'

interface Props {
  /** The ruleset to start with. */
  ruleset?: string
  /** The removed member whom it reinstates. */
  former?: { id: string; email: string }
}

export async function InviteForm({ ruleset, former }: Props): Promise<ReactNode> {
  const views = await readableRulesets((await requireMember()).actor)
  return (
    <Form action={inviteAction} resets>
      {former && <input type="hidden" name="reinstate" value={former.id} />}
      <EmailField
        label={t('members.theirEMail')}
        autoComplete="off"
        defaultValue={former?.email}
        hint={(await sendsMail()) ? t('members.theyGetLink') : t('members.youGetLink')}
      />
      {views.length > 0 && (
        <>
          <Select
            name="ruleset"
            label={t('members.ruleset')}
            defaultValue={ruleset}
            options={views.map(({ slug, settings }) => [slug, settings.title])}
          />
          <RoleChoices name="roles" label={t('members.rolesRuleset')} />
        </>
      )}
      <AdminChoice />
      <Submit>{t('members.createInvitationLink')}</Submit>
    </Form>
  )
}
