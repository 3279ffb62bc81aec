'use server'

import { t } from '@/lib/domain/messages/message'
import { requestReset } from '@/lib/server/anonymous/request-reset'
import { attempt, type Next, type Result } from '@/lib/web/forms/action'
import { clientAddress } from '@/lib/web/forms/client'
import { textOf } from '@/lib/web/forms/form-data'

export async function requestResetAction(form: FormData): Promise<Result<Next>> {
  return attempt(async () => {
    await requestReset({ email: textOf(form, 'email'), client: await clientAddress() })
    return { message: t('account.ifMembersAddress') }
  })
}
