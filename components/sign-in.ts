import { signIn } from 'next-auth/react'
import { t } from '@/lib/domain/messages/message'
import type { Next, Result } from '@/lib/web/forms/action'

/** Signs in from the browser, and answers as a form's action does. */
export async function signInWith(email: string, password: string, next: Next): Promise<Result<Next>> {
  const response = await signIn('credentials', { email, password, redirect: false })
  if (response?.ok && !response.error) return { ok: true, value: next }
  return {
    ok: false,
    code: 'unauthenticated',
    message: response?.error ?? t('account.serverDidNot'),
    problems: [],
  }
}
