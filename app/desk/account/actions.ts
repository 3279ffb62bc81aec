'use server'

import { t } from '@/lib/domain/messages/message'
import { chooseMail } from '@/lib/server/inbox/choose-mail'
import { changePassword, requireProof } from '@/lib/server/members/change-password'
import { chooseLocale } from '@/lib/server/members/choose-locale'
import { editAccount } from '@/lib/server/members/edit-account'
import { unlinkAccount } from '@/lib/server/members/identities'
import { endSession } from '@/lib/server/members/sessions'
import { createToken, revokeToken } from '@/lib/server/members/tokens'
import { rememberIntent } from '@/lib/web/auth/intent'
import { currentMember } from '@/lib/web/auth/session'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { shownOf, textFields, textOf } from '@/lib/web/forms/form-data'

export async function changePasswordAction(form: FormData): Promise<Result<void>> {
  return asMember(async (actor) =>
    changePassword(actor, { ...(await proofIn(form)), password: textOf(form, 'password') }),
  )
}

async function proofIn(form: FormData): Promise<{ current: string; session: string | undefined }> {
  return { current: textOf(form, 'current'), session: (await currentMember())?.session }
}

export async function prepareLinkAction(form: FormData): Promise<Result<Next>> {
  return writeAsMember(async (actor) => {
    const proof = await proofIn(form)
    const { id: person } = await requireProof(actor, proof)
    await rememberIntent(textOf(form, 'provider'), { purpose: 'link', person, session: proof.session })
  })
}

export async function unlinkAction(identity: string): Promise<Result<Next>> {
  return writeAsMember((actor) => unlinkAccount(actor, { identity }), { go: '/desk/account' })
}

export async function createTokenAction(form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { token } = await createToken(actor, { name: textOf(form, 'name') })
    return { message: t('account.copyTokenNow'), secret: token }
  })
}

export async function revokeTokenAction(id: string): Promise<Result<Next>> {
  return writeAsMember((actor) => revokeToken(actor, { id }))
}

export async function chooseMailAction(form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => chooseMail(actor, form.has('wanted')), { message: t('account.yourChoiceSaved') })
}

/** The page is loaded again, since a browser has the messages of one language only. */
export async function chooseLocaleAction(form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => chooseLocale(actor, { locale: textOf(form, 'locale') || null }), {
    go: '/desk/account',
  })
}

export async function editAccountAction(form: FormData): Promise<Result<Next>> {
  const fields = textFields(form, 'name', 'email')
  return writeAsMember(
    async (actor) => editAccount(actor, { ...fields, ...(await proofIn(form)), shown: shownOf(form) }),
    {
      message: t('account.yourNameAddress'),
    },
  )
}

/** With null, it ends every session, this one too. */
export async function endSessionAction(session: string | null): Promise<Result<Next>> {
  return writeAsMember((actor) => endSession(actor, { session }), session ? {} : { go: '/sign-in' })
}
