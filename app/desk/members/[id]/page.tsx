import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Refusal } from '@/lib/domain/refusal'
import { listMembers } from '@/lib/server/members/list-members'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { stampOf } from '@/lib/server/shown'
import { deskPage } from '../../desk-page'
import { editMemberAction, offerResetAction, removeMemberAction, setRolesAction } from '../actions'
import { InviteForm } from '../invite-form'
import { AdminChoice, RoleChoices } from '../role-choices'

export const metadata = { title: 'Member' }

export default deskPage<'id'>(async ({ actor, params }) => {
  const roster = await listMembers(actor)
  const former = roster.former.find(({ id }) => id === params.id)
  if (former) {
    return (
      <div className={layout.measure}>
        <Heading title={former.name} above={<a href="/desk/members">Members</a>}>
          A former member. Their name stays on what they wrote and decided.
        </Heading>
        <section className={layout.card}>
          <h2>Reinstate {former.name}</h2>
          <p>Whoever opens this link becomes {former.name} again, with all that is recorded under that name.</p>
          <InviteForm former={former} />
        </section>
        <Details {...former} isFormer />
      </div>
    )
  }
  const member = roster.members.find(({ id }) => id === params.id)
  if (!member) throw new Refusal('not-found', 'That member does not exist.')
  const views = (await publishedRulesets()).filter((view) => view.isSample || !member.isSample)

  return (
    <div className={layout.measure}>
      <Heading title={member.name} above={<a href="/desk/members">Members</a>}>
        {member.email}
        {member.isSample && '. A sample account, whose roles reach only the sample.'}
      </Heading>
      <section className={layout.card}>
        <h2>Roles</h2>
        <Form
          action={setRolesAction.bind(null, member.id)}
          shown={stampOf({ isAdmin: member.isAdmin, roles: member.roles })}
        >
          {views.map(({ slug, settings }) => (
            <div key={slug}>
              <input type="hidden" name="rulesets" value={slug} />
              <RoleChoices
                name={`roles.${slug}`}
                label={settings.title}
                held={member.roles.filter(({ ruleset }) => ruleset === slug).map(({ role }) => role)}
              />
            </div>
          ))}
          {!member.isSample && <AdminChoice isAdmin={member.isAdmin} />}
          <p className={layout.muted}>Someone who leaves a council drops out of its open votes, with their vote.</p>
          <Submit>Save the roles</Submit>
        </Form>
      </section>
      {!member.isSample && <Details {...member} />}
      <section className={layout.card}>
        <h2>Access</h2>
        <ActionButton action={offerResetAction.bind(null, member.email)}>Create a password reset link</ActionButton>
        <ActionButton action={removeMemberAction.bind(null, member.id)} look="danger">
          Remove this member
        </ActionButton>
      </section>
    </div>
  )
})

function Details({
  id,
  name,
  email,
  isFormer,
}: {
  id: string
  name: string
  email: string
  isFormer?: boolean
}): ReactNode {
  return (
    <section className={layout.card}>
      <h2>Details</h2>
      <Form action={editMemberAction.bind(null, id)} shown={stampOf({ name, email })}>
        <TextField
          name="name"
          label="Name"
          hint="Readers see it beside all of their votes, the old ones too."
          defaultValue={name}
        />
        {!isFormer && (
          <TextField name="email" label="E-mail address" type="email" autoComplete="off" defaultValue={email} />
        )}
        <Submit look="button">Save the details</Submit>
      </Form>
    </section>
  )
}
