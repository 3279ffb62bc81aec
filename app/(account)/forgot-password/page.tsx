import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { EmailField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { requestResetAction } from './actions'

export const generateMetadata = (): Metadata => ({ title: t('account.forgottenPassword'), robots: 'noindex' })

export default function ForgotPassword(): ReactNode {
  return (
    <Frame narrow>
      <Heading title={t('account.forgottenPassword')} above={<a href="/sign-in">{t('account.signIn')}</a>} />
      <Form action={requestResetAction}>
        <EmailField label={t('account.eMailAddress')} />
        <Submit>{t('account.mailMeLink')}</Submit>
      </Form>
    </Frame>
  )
}
