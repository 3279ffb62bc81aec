import { Ago } from '@/components/ui/ago'
import type { Option } from '@/components/ui/fields'
import { Choice, EmailField, Select, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Heading, Narrow, RowList, SpreadItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { rich } from '@/components/ui/rich'
import { memberLocales, nativeName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { wantsMail } from '@/lib/server/inbox/choose-mail'
import { MIN_PASSWORD } from '@/lib/server/members/credentials'
import { listAccounts } from '@/lib/server/members/identities'
import { listTokens } from '@/lib/server/members/tokens'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { stampOf } from '@/lib/server/shown'
import { requireMember } from '@/lib/web/auth/session'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'
import {
  chooseLocaleAction,
  chooseMailAction,
  createTokenAction,
  editAccountAction,
  revokeTokenAction,
} from './actions'
import { PasswordForm } from './password-form'
import { Providers } from './providers'
import { Sessions } from './sessions'

export const generateMetadata = titled('account.yourAccount')

export default deskPage(async ({ actor, query }) => {
  const { name, email, locale, session } = await requireMember()
  const tokens = await listTokens(actor)
  const { hasPassword } = await listAccounts(actor)
  return (
    <Narrow>
      <Heading title={t('account.yourAccount')}>
        {name}, {email}
      </Heading>
      <Card>
        <Form action={chooseLocaleAction}>
          <Select
            name="locale"
            {...labelAndHint('account.language')}
            options={[
              ['', t('account.browsersLanguage')],
              ...memberLocales().map((one): Option => [one, nativeName(one)]),
            ]}
            defaultValue={locale ?? ''}
          />
          <Submit look="button">{t('account.saveLanguage')}</Submit>
        </Form>
      </Card>
      <Card title={t('account.nameAndAddress')}>
        <Form action={editAccountAction} shown={stampOf({ name, email })}>
          <TextField
            name="name"
            label={t('account.yourName')}
            hint={t('account.readersSeeBesideAll')}
            autoComplete="name"
            defaultValue={name}
          />
          <EmailField label={t('account.eMailAddress')} hint={t('account.youSign')} defaultValue={email} />
          {hasPassword && (
            <TextField
              name="current"
              label={t('account.yourPasswordIf')}
              type="password"
              autoComplete="current-password"
            />
          )}
          <Submit look="button">{t('account.saveNameAddress')}</Submit>
        </Form>
      </Card>
      <Card title={t('account.password')}>
        <PasswordForm email={email}>
          {hasPassword ? (
            <TextField
              name="current"
              label={t('account.currentPassword')}
              type="password"
              autoComplete="current-password"
            />
          ) : (
            <p>{t('provider.noPasswordYet')}</p>
          )}
          <TextField
            name="password"
            label={t('account.newPassword')}
            hint={t('account.atLeastCharacters', { minPassword: MIN_PASSWORD })}
            type="password"
            autoComplete="new-password"
          />
          <Submit>{hasPassword ? t('account.changeThePassword') : t('account.setThePassword')}</Submit>
        </PasswordForm>
      </Card>
      <Providers actor={actor} failure={query.error} />
      <Sessions actor={actor} current={session} />
      {(await sendsMail()) && (
        <Card title={t('account.mail')}>
          <Form action={chooseMailAction}>
            <Choice name="wanted" label={t('account.mailMeWhat')} defaultChecked={await wantsMail(actor)} />
            <Submit look="button">{t('account.save')}</Submit>
          </Form>
        </Card>
      )}
      <Card title={t('account.apiTokens')}>
        <p>{t('account.tokenLetsProgram')}</p>
        {tokens.length > 0 && (
          <RowList>
            {tokens.map((token) => (
              <SpreadItem key={token.id}>
                <span>
                  {token.name}{' '}
                  <span className={layout.muted}>
                    {rich('account.made', { ago: <Ago time={token.createdAt.toISOString()} /> })}
                  </span>
                </span>
                <ActionButton
                  action={revokeTokenAction.bind(null, token.id)}
                  look="danger"
                  aria-label={t('account.revokeToken', { name: token.name })}
                >
                  {t('account.revoke')}
                </ActionButton>
              </SpreadItem>
            ))}
          </RowList>
        )}
        <Form action={createTokenAction} resets>
          <TextField name="name" label={t('account.whatNewToken')} />
          <Submit look="button">{t('account.createAToken')}</Submit>
        </Form>
      </Card>
    </Narrow>
  )
})
