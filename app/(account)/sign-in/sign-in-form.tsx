'use client'

import type { ReactNode } from 'react'
import { signInWith } from '@/components/sign-in'
import { EmailField, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { t } from '@/lib/domain/messages/message'

export function SignInForm({ next }: { next: string }): ReactNode {
  return (
    <Form action={(form) => signInWith(String(form.get('email')), String(form.get('password')), { go: next })}>
      <EmailField label={t('account.eMailAddress')} />
      <TextField name="password" label={t('account.password')} type="password" autoComplete="current-password" />
      <Submit>{t('account.signIn')}</Submit>
    </Form>
  )
}
