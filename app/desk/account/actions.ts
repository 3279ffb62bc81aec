'use server'

import { chooseMail } from '@/lib/server/inbox/choose-mail'
import { changePassword } from '@/lib/server/members/change-password'
import { createToken, revokeToken } from '@/lib/server/members/tokens'
import { asMember, type Next, onceAsMember, type Result } from '@/lib/web/action'
import { textOf } from '@/lib/web/form-data'

export async function changePasswordAction(form: FormData): Promise<Result<void>> {
  return asMember((actor) =>
    changePassword(actor, { current: textOf(form, 'current'), password: textOf(form, 'password') }),
  )
}

export async function createTokenAction(form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { token } = await createToken(actor, { name: textOf(form, 'name') })
    return { message: 'Copy this token now. It is not shown again.', secret: token }
  })
}

export async function revokeTokenAction(id: string): Promise<Result<Next>> {
  return asMember((actor) => revokeToken(actor, { id }).then(() => ({})))
}

export async function chooseMailAction(form: FormData): Promise<Result<Next>> {
  return asMember((actor) => chooseMail(actor, form.has('wanted')).then(() => ({ message: 'Your choice is saved.' })))
}
