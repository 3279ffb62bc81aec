import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { inviteAction } from './actions'
import { AdminChoice, RoleChoices } from './role-choices'

interface Props {
  /** The ruleset to start with. */
  ruleset?: string
  /** The removed member whom it reinstates. */
  former?: { id: string; email: string }
}

export async function InviteForm({ ruleset, former }: Props): Promise<ReactNode> {
  const views = await publishedRulesets()
  return (
    <Form action={inviteAction} resets>
      {former && <input type="hidden" name="reinstate" value={former.id} />}
      <TextField
        name="email"
        label="Their e-mail address"
        type="email"
        autoComplete="off"
        defaultValue={former?.email}
        hint={(await sendsMail()) ? 'They get a link by mail.' : 'You get a link to pass on. No mail is sent.'}
      />
      {views.length > 0 && (
        <>
          <Select
            name="ruleset"
            label="Ruleset"
            defaultValue={ruleset}
            options={views.map(({ slug, settings }) => [slug, settings.title])}
          />
          <RoleChoices name="roles" label="Roles in that ruleset" />
        </>
      )}
      <AdminChoice />
      <Submit>Create the invitation link</Submit>
    </Form>
  )
}
