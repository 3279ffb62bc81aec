'use server'

import { nameForInvitation, redeemLink } from '@/lib/server/members/redeem-link'
import { rememberIntent } from '@/lib/web/auth/intent'
import type { Next } from '@/lib/web/forms/action'
import { attempt, type Result } from '@/lib/web/forms/action'
import { textFields, textOf } from '@/lib/web/forms/form-data'

export async function joinAction(token: string, form: FormData): Promise<Result<{ email: string }>> {
  return attempt(async () => {
    const { email } = await redeemLink(token, textFields(form, 'name', 'email', 'password'))
    return { email }
  })
}

export async function prepareJoinAction(token: string, form: FormData): Promise<Result<Next>> {
  return attempt(async () => {
    const name = await nameForInvitation(token, textOf(form, 'name'))
    await rememberIntent(textOf(form, 'provider'), { purpose: 'join', token, name })
    return {}
  })
}
