'use client'

import type { ReactNode } from 'react'
import { signInWith } from '@/components/sign-in'
import { Form } from '@/components/ui/form'
import { t } from '@/lib/domain/messages/message'
import type { Next, Result } from '@/lib/web/forms/action'
import { changePasswordAction } from './actions'

/** A new password ends every session, so this one signs in again with it. */
export function PasswordForm({ email, children }: { email: string; children: ReactNode }): ReactNode {
  async function change(form: FormData): Promise<Result<Next>> {
    const changed = await changePasswordAction(form)
    const message = t('account.yourPasswordChanged')
    return changed.ok ? signInWith(email, String(form.get('password')), { message }) : changed
  }
  return (
    <Form action={change} resets>
      {children}
    </Form>
  )
}
