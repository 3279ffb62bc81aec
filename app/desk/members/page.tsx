import { ActionButton } from '@/components/ui/form'
import { Card, Columns, Disclosure, Heading, Muted, RowList, SpreadItem, Stack } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { listed } from '@/lib/domain/text'
import { listMembers, type Roster } from '@/lib/server/members/list-members'
import { readOutbox } from '@/lib/server/notifications/stuck-mail'
import { readableRulesets } from '@/lib/server/readers/read-private'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'
import { revokeInvitationAction } from './actions'
import { InviteForm } from './invite-form'
import { StuckMailNotice } from './stuck-mail'

export const generateMetadata = titled('members.members')

const PAGE_SIZE = 50

export default deskPage(async ({ actor, query }) => {
  const { members, former, invitations } = await listMembers(actor)
  const views = await readableRulesets(actor)
  const page = pageOf(members, query.page, PAGE_SIZE)

  const describe = ({ isAdmin, roles }: Pick<Roster['members'][number], 'isAdmin' | 'roles'>): string => {
    const held = views.flatMap(({ slug, settings }) => {
      const here = roles.filter(({ ruleset }) => ruleset === slug).map(({ role }) => t('members.role', { role }))
      return here.length > 0 ? t('members.rolesIn', { here: listed(here), title: settings.title }) : []
    })
    return [...(isAdmin ? [t('members.role', { role: 'admin' })] : []), ...held].join('; ') || t('members.noRole')
  }

  return (
    <>
      <Heading title={t('members.members')}>{t('members.chooseMemberChange')}</Heading>
      <StuckMailNotice mail={await readOutbox(actor)} />
      <Columns>
        <Stack>
          <RowList>
            {page.items.map((member) => (
              <li key={member.id}>
                <a href={`/desk/members/${member.id}`}>
                  <strong>{member.name}</strong>
                </a>
                <Muted>
                  {member.email} · {describe(member)}
                </Muted>
              </li>
            ))}
          </RowList>
          <Pager page={page} path="/desk/members" />
          {invitations.length > 0 && (
            <>
              <h2>{t('members.invited')}</h2>
              <RowList>
                {invitations.map(({ id, email, ruleset, roles, isAdmin, expiresAt, reinstates }) => (
                  <SpreadItem key={id}>
                    <div>
                      {reinstates
                        ? t('members.comeBack', {
                            email,
                            name: former.find((person) => person.id === reinstates)?.name,
                          })
                        : email}
                      <Muted>
                        {describe({ isAdmin, roles: roles.map((role) => ({ role, ruleset: ruleset ?? '' })) })} ·{' '}
                        {expiresAt > new Date()
                          ? t('members.until', { date: describeDate(expiresAt.toISOString()) })
                          : t('members.expired')}
                      </Muted>
                    </div>
                    <ActionButton
                      action={revokeInvitationAction.bind(null, id)}
                      look="quiet"
                      aria-label={t('members.revokeInvitation', { email })}
                    >
                      {t('members.revoke')}
                    </ActionButton>
                  </SpreadItem>
                ))}
              </RowList>
            </>
          )}
          {former.length > 0 && (
            <Disclosure summary={t('members.formerMembers')}>
              <RowList>
                {former.map(({ id, name }) => (
                  <li key={id}>
                    <a href={`/desk/members/${id}`}>{name}</a>
                  </li>
                ))}
              </RowList>
            </Disclosure>
          )}
        </Stack>
        <Card title={t('members.inviteSomeone')}>
          <InviteForm ruleset={query.ruleset} />
        </Card>
      </Columns>
    </>
  )
})
