'use client'

import type { ReactNode } from 'react'
import { signInWith } from '@/components/sign-in'
import { Form } from '@/components/ui/form'
import type { Next, Result } from '@/lib/web/forms/action'
import { visitProvider } from '../../_providers/provider-form'
import { joinAction, prepareJoinAction } from './actions'

export function JoinForm({ token, children }: { token: string; children: ReactNode }): ReactNode {
  async function join(form: FormData): Promise<Result<Next>> {
    if (form.has('provider')) return visitProvider((given) => prepareJoinAction(token, given), form, '/desk')
    const joined = await joinAction(token, form)
    if (!joined.ok) return joined
    // The link is spent either way. If signing in fails, the desk asks for it.
    await signInWith(joined.value.email, String(form.get('password')), {})
    return { ok: true, value: { go: '/desk' } }
  }
  return <Form action={join}>{children}</Form>
}
