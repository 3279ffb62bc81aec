import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { listMembers } from '@/lib/server/members/list-members'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { stampOf } from '@/lib/server/shown'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../desk-page'
import { editMemberAction, offerResetAction, removeMemberAction, setRolesAction } from '../actions'
import { InviteForm } from '../invite-form'
import { AdminChoice, RoleChoices } from '../role-choices'

export const generateMetadata = titled('members.member')

export default deskPage<'id'>(async ({ actor, params }) => {
  const roster = await listMembers(actor)
  const former = roster.former.find(({ id }) => id === params.id)
  if (former) {
    return (
      <div className={layout.measure}>
        <Heading title={former.name} above={<a href="/desk/members">{t('members.members')}</a>}>
          {t('members.formerMemberTheir')}
        </Heading>
        <section className={layout.card}>
          <h2>{t('members.reinstate', { name: former.name })}</h2>
          <p>{t('members.whoeverOpensLink', { name: former.name })}</p>
          <InviteForm former={former} />
        </section>
        <Details {...former} isFormer />
      </div>
    )
  }
  const member = roster.members.find(({ id }) => id === params.id)
  if (!member) throw new Refusal('not-found', msg('members.memberDoesNotExist'))
  const views = (await publishedRulesets()).filter((view) => view.isSample || !member.isSample)

  return (
    <div className={layout.measure}>
      <Heading title={member.name} above={<a href="/desk/members">{t('members.members')}</a>}>
        {member.email}
        {member.isSample && t('members.sampleAccountWhoseRoles')}
      </Heading>
      <section className={layout.card}>
        <h2>{t('members.roles')}</h2>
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
          <p className={layout.muted}>{t('members.someoneWhoLeaves')}</p>
          <Submit>{t('members.saveTheRoles')}</Submit>
        </Form>
      </section>
      {!member.isSample && <Details {...member} />}
      <section className={layout.card}>
        <h2>{t('members.access')}</h2>
        <ActionButton action={offerResetAction.bind(null, member.email)}>
          {t('members.createPasswordReset')}
        </ActionButton>
        <ActionButton action={removeMemberAction.bind(null, member.id)} look="danger">
          {t('members.removeThisMember')}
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
      <h2>{t('members.details')}</h2>
      <Form action={editMemberAction.bind(null, id)} shown={stampOf({ name, email })}>
        <TextField name="name" label={t('members.name')} hint={t('members.readersSeeBeside')} defaultValue={name} />
        {!isFormer && (
          <TextField
            name="email"
            label={t('members.eMailAddress2')}
            type="email"
            autoComplete="off"
            defaultValue={email}
          />
        )}
        <Submit look="button">{t('members.saveTheDetails')}</Submit>
      </Form>
    </section>
  )
}
