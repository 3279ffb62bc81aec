'use client'

import type { ReactNode } from 'react'
import { signInWith } from '@/components/sign-in'
import { TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'

export function SignInForm({ next }: { next: string }): ReactNode {
  return (
    <Form action={(form) => signInWith(String(form.get('email')), String(form.get('password')), { go: next })}>
      <TextField name="email" label="E-mail address" type="email" autoComplete="username" />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
      <Submit>Sign in</Submit>
    </Form>
  )
}
