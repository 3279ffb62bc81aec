import { withQuery } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { listed } from '@/lib/domain/text'
import { listMembers, type Roster } from '@/lib/server/members/list-members'
import { readOutbox } from '@/lib/server/notifications/read-outbox'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'
import { revokeInvitationAction } from './actions'
import { InviteForm } from './invite-form'
import { StuckMailNotice } from './stuck-mail'

export const generateMetadata = titled('members.members')

export default deskPage(async ({ actor, query }) => {
  const { members, former, invitations } = await listMembers(actor)
  const views = await publishedRulesets()
  const page = pageOf(members, query.page, 50)

  const describe = ({ isAdmin, roles }: Pick<Roster['members'][number], 'isAdmin' | 'roles'>): string => {
    const held = views.flatMap(({ slug, settings }) => {
      const here = roles.filter(({ ruleset }) => ruleset === slug).map(({ role }) => role)
      return here.length > 0 ? t('members.in', { here: listed(here), title: settings.title }) : []
    })
    return [...(isAdmin ? ['admin'] : []), ...held].join('; ') || t('members.noRole')
  }

  return (
    <>
      <Heading title={t('members.members')}>{t('members.chooseMemberChange')}</Heading>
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
              <h2>{t('members.invited')}</h2>
              <ul className={layout.rows}>
                {invitations.map(({ id, email, ruleset, roles, isAdmin, expiresAt, reinstates }) => (
                  <li key={id} className={layout.spread}>
                    <div>
                      {email}
                      {reinstates &&
                        t('members.comeBack', { name: former.find((person) => person.id === reinstates)?.name })}
                      <p className={layout.muted}>
                        {describe({ isAdmin, roles: roles.map((role) => ({ role, ruleset: ruleset ?? '' })) })} ·{' '}
                        {expiresAt > new Date()
                          ? t('members.until', { date: describeDate(expiresAt.toISOString()) })
                          : 'expired'}
                      </p>
                    </div>
                    <ActionButton
                      action={revokeInvitationAction.bind(null, id)}
                      look="quiet"
                      aria-label={t('members.revokeInvitation', { email })}
                    >
                      {t('members.revoke')}
                    </ActionButton>
                  </li>
                ))}
              </ul>
            </>
          )}
          {former.length > 0 && (
            <details>
              <summary>{t('members.formerMembers')}</summary>
              <ul className={layout.rows}>
                {former.map(({ id, name }) => (
                  <li key={id}>
                    <a href={`/desk/members/${id}`}>{name}</a>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </div>
        <section className={layout.card}>
          <h2>{t('members.inviteSomeone')}</h2>
          <InviteForm ruleset={query.ruleset} />
        </section>
      </div>
    </>
  )
})
