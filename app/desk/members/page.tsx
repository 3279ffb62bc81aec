import { withQuery } from '@/components/paths'
import { Select, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { pageOf } from '@/lib/domain/paging'
import { describeDate } from '@/lib/domain/rulings/labels'
import { listed } from '@/lib/domain/text'
import { sendsMail } from '@/lib/server/inbox/outbox'
import { readOutbox } from '@/lib/server/inbox/read-outbox'
import { listMembers, type Roster } from '@/lib/server/members/list-members'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { deskPage } from '../desk-page'
import { inviteAction, revokeInvitationAction } from './actions'
import { AdminChoice, RoleChoices } from './role-choices'
import { StuckMailNotice } from './stuck-mail'

export const metadata = { title: 'Members' }

export default deskPage(async ({ actor, query }) => {
  const { members, invitations } = await listMembers(actor)
  const views = await publishedRulesets()
  const page = pageOf(members, query.page, 50)

  const describe = ({ isAdmin, roles }: Pick<Roster['members'][number], 'isAdmin' | 'roles'>): string => {
    const held = views.flatMap(({ slug, settings }) => {
      const here = roles.filter(({ ruleset }) => ruleset === slug).map(({ role }) => role)
      return here.length > 0 ? `${listed(here)} in ${settings.title}` : []
    })
    return [...(isAdmin ? ['admin'] : []), ...held].join('; ') || 'no role'
  }

  return (
    <>
      <Heading title="Members">Choose a member to change their roles, reset their password or remove them.</Heading>
      <StuckMailNotice mail={await readOutbox(actor)} />
      <div className={layout.columns}>
        <div className={layout.stack}>
          <ul className={layout.rows}>
            {page.items.map((member) => (
              <li key={member.id}>
                <a href={`/desk/members/${member.id}`}>
                  <strong>{member.name}</strong>
                </a>
                <p className={layout.muted}>
                  {member.email} · {describe(member)}
                </p>
              </li>
            ))}
          </ul>
          <Pager page={page} href={(number) => withQuery('/desk/members', { page: number })} />
          {invitations.length > 0 && (
            <>
              <h2>Invited</h2>
              <ul className={layout.rows}>
                {invitations.map(({ id, email, ruleset, roles, isAdmin, expiresAt }) => (
                  <li key={id} className={layout.spread}>
                    <div>
                      {email}
                      <p className={layout.muted}>
                        {describe({ isAdmin, roles: roles.map((role) => ({ role, ruleset: ruleset ?? '' })) })} ·{' '}
                        {expiresAt > new Date() ? `until ${describeDate(expiresAt.toISOString())}` : 'expired'}
                      </p>
                    </div>
                    <ActionButton
                      action={revokeInvitationAction.bind(null, id)}
                      look="quiet"
                      aria-label={`Revoke the invitation of ${email}`}
                    >
                      Revoke
                    </ActionButton>
                  </li>
                ))}
              </ul>
            </>
          )}
        </div>
        <section className={layout.card}>
          <h2>Invite someone</h2>
          <Form action={inviteAction} resets>
            <TextField
              name="email"
              label="Their e-mail address"
              type="email"
              autoComplete="off"
              hint={(await sendsMail()) ? 'They get a link by mail.' : 'You get a link to pass on. No mail is sent.'}
            />
            {views.length > 0 && (
              <>
                <Select
                  name="ruleset"
                  label="Ruleset"
                  defaultValue={query.ruleset}
                  options={views.map(({ slug, settings }) => [slug, settings.title])}
                />
                <RoleChoices name="roles" label="Roles in that ruleset" />
              </>
            )}
            <AdminChoice />
            <Submit>Create the invitation link</Submit>
          </Form>
        </section>
      </div>
    </>
  )
})
