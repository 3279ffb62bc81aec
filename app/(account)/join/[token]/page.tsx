import type { ReactNode } from 'react'
import { TextField } from '@/components/ui/fields'
import { Submit } from '@/components/ui/form'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/heading'
import { listed } from '@/lib/domain/text'
import { MIN_PASSWORD } from '@/lib/server/members/credentials'
import { type LinkOffer, readLink } from '@/lib/server/members/redeem-link'
import { attempt } from '@/lib/web/forms/action'
import type { PageProps } from '@/lib/web/page'
import { JoinForm } from './join-form'

export const metadata = { title: 'Your account', robots: 'noindex' }

const TITLES = { setup: 'Create the first admin', invitation: 'You are invited', reset: 'Choose a new password' }

export default async function Join({ params }: PageProps<'token'>): Promise<ReactNode> {
  const { token } = await params
  const link = await attempt(() => readLink(token))
  if (!link.ok) {
    return (
      <Frame narrow>
        <Heading title="This link does not work">
          {link.message} If you have an account already, <a href="/sign-in">sign in</a>.
        </Heading>
      </Frame>
    )
  }

  const { kind, email, name } = link.value
  return (
    <Frame narrow>
      <Heading title={TITLES[kind]}>{describe(link.value)}</Heading>
      <JoinForm token={token}>
        {name === null && (
          <TextField name="name" label="Your name" hint="Readers see it beside your votes." autoComplete="name" />
        )}
        <TextField
          name="email"
          label="E-mail address"
          hint="You sign in with it. It is never published."
          type="email"
          autoComplete="username"
          defaultValue={email ?? ''}
          readOnly={email !== null}
        />
        <TextField
          name="password"
          label="Password"
          hint={`At least ${MIN_PASSWORD} characters.`}
          type="password"
          autoComplete="new-password"
        />
        <Submit>{name === null ? 'Create my account' : 'Set the password'}</Submit>
      </JoinForm>
    </Frame>
  )
}

function describe({ kind, name, grants, isAdmin }: LinkOffer): string {
  if (kind === 'setup') return 'An admin creates rulesets and invites their members.'
  if (kind === 'reset') return 'This signs you out everywhere else.'
  const count = grants.flatMap(({ roles }) => roles).length + Number(isAdmin)
  const held = [...grants.map(({ ruleset, roles }) => `${listed(roles)} in ${ruleset}`), ...(isAdmin ? ['admin'] : [])]
  return `${name ? `You come back as ${name}. ` : ''}Your ${count > 1 ? 'roles' : 'role'}: ${held.join('; ')}.`
}
