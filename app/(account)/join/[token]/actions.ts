'use server'

import { redeemLink } from '@/lib/server/members/redeem-link'
import { attempt, type Result } from '@/lib/web/forms/action'
import { textFields } from '@/lib/web/forms/form-data'

export async function joinAction(token: string, form: FormData): Promise<Result<{ email: string }>> {
  return attempt(async () => {
    const { email } = await redeemLink(token, textFields(form, 'name', 'email', 'password'))
    return { email }
  })
}
