import { Ago } from '@/components/ui/ago'
import { Choice, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { wantsMail } from '@/lib/server/inbox/choose-mail'
import { MIN_PASSWORD } from '@/lib/server/members/credentials'
import { listTokens } from '@/lib/server/members/tokens'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { stampOf } from '@/lib/server/shown'
import { requireMember } from '@/lib/web/auth/session'
import { deskPage } from '../desk-page'
import { chooseMailAction, createTokenAction, editAccountAction, revokeTokenAction } from './actions'
import { PasswordForm } from './password-form'
import { Sessions } from './sessions'

export const metadata = { title: 'Your account' }

export default deskPage(async ({ actor }) => {
  const { name, email, session } = await requireMember()
  const tokens = await listTokens(actor)
  return (
    <div className={layout.measure}>
      <Heading title="Your account">
        {name}, {email}
      </Heading>
      <section className={layout.card}>
        <h2>Name and address</h2>
        <Form action={editAccountAction} shown={stampOf({ name, email })}>
          <TextField
            name="name"
            label="Your name"
            hint="Readers see it beside all of your votes, the old ones too."
            autoComplete="name"
            defaultValue={name}
          />
          <TextField
            name="email"
            label="E-mail address"
            hint="You sign in with it."
            type="email"
            autoComplete="username"
            defaultValue={email}
          />
          <TextField
            name="current"
            label="Your password, if you change the address"
            type="password"
            autoComplete="current-password"
          />
          <Submit look="button">Save the name and address</Submit>
        </Form>
      </section>
      <section className={layout.card}>
        <h2>Password</h2>
        <PasswordForm email={email}>
          <TextField name="current" label="Current password" type="password" autoComplete="current-password" />
          <TextField
            name="password"
            label="New password"
            hint={`At least ${MIN_PASSWORD} characters.`}
            type="password"
            autoComplete="new-password"
          />
          <Submit>Change the password</Submit>
        </PasswordForm>
      </section>
      <Sessions actor={actor} current={session} />
      {(await sendsMail()) && (
        <section className={layout.card}>
          <h2>Mail</h2>
          <Form action={chooseMailAction}>
            <Choice name="wanted" label="Mail me what comes to my inbox" defaultChecked={await wantsMail(actor)} />
            <Submit look="button">Save</Submit>
          </Form>
        </section>
      )}
      <section className={layout.card}>
        <h2>API tokens</h2>
        <p>A token lets a program act as you, with your roles. Reading what is published needs none.</p>
        {tokens.length > 0 && (
          <ul className={layout.rows}>
            {tokens.map((token) => (
              <li key={token.id} className={layout.spread}>
                <span>
                  {token.name}{' '}
                  <span className={layout.muted}>
                    made <Ago time={token.createdAt.toISOString()} />
                  </span>
                </span>
                <ActionButton
                  action={revokeTokenAction.bind(null, token.id)}
                  look="danger"
                  aria-label={`Revoke ${token.name}`}
                >
                  Revoke
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
        <Form action={createTokenAction} resets>
          <TextField name="name" label="What is the new token for?" />
          <Submit look="button">Create a token</Submit>
        </Form>
      </section>
    </div>
  )
})
