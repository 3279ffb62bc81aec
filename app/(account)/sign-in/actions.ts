'use server'

import { rememberIntent } from '@/lib/web/auth/intent'
import type { Next, Result } from '@/lib/web/forms/action'
import { attempt } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

export async function prepareSignInAction(form: FormData): Promise<Result<Next>> {
  return attempt(() => rememberIntent(textOf(form, 'provider'), { purpose: 'sign-in' }).then(() => ({})))
}
