import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Refusal } from '@/lib/domain/refusal'
import { listMembers } from '@/lib/server/members/list-members'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { deskPage } from '../../desk-page'
import { offerResetAction, removeMemberAction, setRolesAction } from '../actions'
import { AdminChoice, RoleChoices } from '../role-choices'

export const metadata = { title: 'Member' }

export default deskPage<'id'>(async ({ actor, params }) => {
  const member = (await listMembers(actor)).members.find(({ id }) => id === params.id)
  if (!member) throw new Refusal('not-found', 'That member does not exist, or has been removed.')
  const views = (await publishedRulesets()).filter((view) => view.isSample || !member.isSample)

  return (
    <div className={layout.measure}>
      <Heading title={member.name} above={<a href="/desk/members">Members</a>}>
        {member.email}
        {member.isSample && '. A sample account, whose roles reach only the sample.'}
      </Heading>
      <section className={layout.card}>
        <h2>Roles</h2>
        <Form action={setRolesAction.bind(null, member.id)}>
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
      <section className={layout.card}>
        <h2>Access</h2>
        <ActionButton action={offerResetAction.bind(null, member.email)}>Create a password reset link</ActionButton>
        <ActionButton
          action={removeMemberAction.bind(null, member.id)}
          look="danger"
          confirm={`Remove ${member.name}? They lose all access at once. Their name stays on what they wrote and decided.`}
        >
          Remove this member
        </ActionButton>
      </section>
    </div>
  )
})
