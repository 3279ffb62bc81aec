'use client'

import { signIn } from 'next-auth/react'
import type { ReactNode } from 'react'
import { Form } from '@/components/ui/form'
import type { FormAction, Next, Result } from '@/lib/web/forms/action'

/** Leaves for the provider that the form's button names, once `prepare` has noted what for. */
export async function visitProvider(prepare: FormAction, form: FormData, next: string): Promise<Result<Next>> {
  const prepared = await prepare(form)
  if (prepared.ok) await signIn(String(form.get('provider')), { callbackUrl: next })
  return prepared
}

/** `children` has a submit button named "provider" for each. `next` is the page after a sign-in. */
export function ProviderForm({
  prepare,
  next,
  children,
}: {
  prepare: FormAction
  next: string
  children: ReactNode
}): ReactNode {
  return <Form action={(form) => visitProvider(prepare, form, next)}>{children}</Form>
}
