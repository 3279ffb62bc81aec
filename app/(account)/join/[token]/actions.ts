'use server'

import { redeemLink } from '@/lib/server/members/redeem-link'
import { attempt, type Result } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

export async function joinAction(token: string, form: FormData): Promise<Result<{ email: string }>> {
  return attempt(async () => {
    const { email } = await redeemLink(token, {
      name: textOf(form, 'name'),
      email: textOf(form, 'email'),
      password: textOf(form, 'password'),
    })
    return { email }
  })
}
