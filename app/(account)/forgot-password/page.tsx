import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/heading'
import { t } from '@/lib/domain/messages/message'
import { requestResetAction } from './actions'

export const generateMetadata = (): Metadata => ({ title: t('account.forgottenPassword'), robots: 'noindex' })

export default function ForgotPassword(): ReactNode {
  return (
    <Frame narrow>
      <Heading title={t('account.forgottenPassword')} above={<a href="/sign-in">{t('account.signIn')}</a>} />
      <Form action={requestResetAction}>
        <TextField name="email" label={t('account.eMailAddress')} type="email" autoComplete="username" />
        <Submit>{t('account.mailMeLink')}</Submit>
      </Form>
    </Frame>
  )
}
