import type { ReactNode } from 'react'
import { EmailField, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Heading, Muted, Narrow } from '@/components/ui/layout'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { listMembers } from '@/lib/server/members/list-members'
import { readableRulesets } from '@/lib/server/readers/read-private'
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
      <Narrow>
        <Heading title={former.name} above={<a href="/desk/members">{t('members.members')}</a>}>
          {t('members.formerMemberTheir')}
        </Heading>
        <Card title={t('members.reinstate', { name: former.name })}>
          <p>{t('members.whoeverOpensLink', { name: former.name })}</p>
          <InviteForm former={former} />
        </Card>
        <Details {...former} isFormer />
      </Narrow>
    )
  }
  const member = roster.members.find(({ id }) => id === params.id)
  if (!member) throw new Refusal('not-found', msg('members.memberDoesNotExist'))
  const views = (await readableRulesets(actor)).filter((view) => view.isSample || !member.isSample)

  return (
    <Narrow>
      <Heading title={member.name} above={<a href="/desk/members">{t('members.members')}</a>}>
        {member.isSample ? t('members.sampleAccount', { email: member.email }) : member.email}
      </Heading>
      <Card title={t('members.roles')}>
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
          <Muted>{t('members.someoneWhoLeaves')}</Muted>
          <Submit>{t('members.saveTheRoles')}</Submit>
        </Form>
      </Card>
      {!member.isSample && <Details {...member} />}
      <Card title={t('members.access')}>
        <ActionButton action={offerResetAction.bind(null, member.email)}>
          {t('members.createPasswordReset')}
        </ActionButton>
        <ActionButton action={removeMemberAction.bind(null, member.id)} look="danger">
          {t('members.removeThisMember')}
        </ActionButton>
      </Card>
    </Narrow>
  )
})

interface Props {
  id: string
  name: string
  email: string
  isFormer?: boolean
}

function Details({ id, name, email, isFormer }: Props): ReactNode {
  return (
    <Card title={t('members.details')}>
      <Form action={editMemberAction.bind(null, id)} shown={stampOf({ name, email })}>
        <TextField name="name" {...labelAndHint('members.name')} defaultValue={name} />
        {!isFormer && <EmailField label={t('members.email')} autoComplete="off" defaultValue={email} />}
        <Submit look="button">{t('members.saveTheDetails')}</Submit>
      </Form>
    </Card>
  )
}
