import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/heading'
import { requestResetAction } from './actions'

export const metadata = { title: 'Forgotten password', robots: 'noindex' }

export default function ForgotPassword(): ReactNode {
  return (
    <Frame narrow>
      <Heading title="Forgotten password" above={<a href="/sign-in">Sign in</a>} />
      <Form action={requestResetAction}>
        <TextField name="email" label="E-mail address" type="email" autoComplete="username" />
        <Submit>Mail me a link</Submit>
      </Form>
    </Frame>
  )
}
