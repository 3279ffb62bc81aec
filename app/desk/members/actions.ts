'use server'

import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import type { Role } from '@/lib/domain/permissions'
import { editMember } from '@/lib/server/members/edit-account'
import { invite } from '@/lib/server/members/invite'
import type { IssuedLink } from '@/lib/server/members/links'
import { offerReset } from '@/lib/server/members/offer-reset'
import { removeMember } from '@/lib/server/members/remove-member'
import { revokeInvitation } from '@/lib/server/members/revoke-invitation'
import { setRoles } from '@/lib/server/members/set-roles'
import { dismissMail } from '@/lib/server/notifications/stuck-mail'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { confirmedOf, shownOf, textOf, textsOf } from '@/lib/web/forms/form-data'

export async function inviteAction(form: FormData): Promise<Result<Next>> {
  const email = textOf(form, 'email')
  const input = {
    email,
    ruleset: textOf(form, 'ruleset'),
    roles: textsOf(form, 'roles') as Role[],
    admin: form.has('admin'),
    reinstate: textOf(form, 'reinstate') || undefined,
  }
  return onceAsMember(form, async (actor) => {
    const invitation = await invite(actor, input)
    const { message, secret } = handOver(email, invitation)
    const notes = [
      invitation.earlier > 0 && t('members.theyWereInvited'),
      invitation.formerMember && t('members.hadAddressRemoved', { formerMember: invitation.formerMember }),
    ]
    return { message: [message, ...notes].filter(Boolean).join(' '), secret }
  })
}

export async function editMemberAction(person: string, form: FormData): Promise<Result<Next>> {
  const email = form.has('email') ? textOf(form, 'email') : undefined
  return writeAsMember(
    (actor) => editMember(actor, { person, name: textOf(form, 'name'), email, shown: shownOf(form) }),
    { message: t('members.correctionSaved') },
  )
}

export async function offerResetAction(email: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => handOver(email, await offerReset(actor, { email })))
}

function handOver(email: string, { path, expiresAt, mailed }: IssuedLink): Next {
  return { message: t('members.worksOnceUntil', { mailed, email, date: describeDate(expiresAt) }), secret: path }
}

export async function revokeInvitationAction(invitation: string): Promise<Result<Next>> {
  return writeAsMember((actor) => revokeInvitation(actor, { invitation }))
}

export async function dismissMailAction(mail: string[]): Promise<Result<Next>> {
  return writeAsMember((actor) => dismissMail(actor, { mail }))
}

export async function setRolesAction(person: string, form: FormData): Promise<Result<Next>> {
  const roles = Object.fromEntries(
    textsOf(form, 'rulesets').map((slug) => [slug, textsOf(form, `roles.${slug}`) as Role[]]),
  )
  return asMember(async (actor) => {
    await setRoles(actor, {
      person,
      roles,
      admin: form.has('admin'),
      shown: shownOf(form),
      confirmed: confirmedOf(form),
    })
    return { message: t('members.rolesSaved') }
  })
}

export async function removeMemberAction(person: string, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => removeMember(actor, { person, confirmed: confirmedOf(form) }), {
    go: '/desk/members',
  })
}
