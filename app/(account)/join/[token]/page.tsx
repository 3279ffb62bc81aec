import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { EmailField, TextField } from '@/components/ui/fields'
import { Submit } from '@/components/ui/form'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { listed } from '@/lib/domain/text'
import { MIN_PASSWORD } from '@/lib/server/members/credentials'
import { type LinkOffer, readLink } from '@/lib/server/members/redeem-link'
import { readProviders } from '@/lib/web/auth/providers'
import { attempt } from '@/lib/web/forms/action'
import type { PageProps } from '@/lib/web/page'
import { queryOf } from '@/lib/web/page'
import { ProviderButtons } from '../../_providers/buttons'
import { ProviderFailure } from '../../_providers/failure'
import { JoinForm } from './join-form'

export const generateMetadata = (): Metadata => ({ title: t('account.yourAccount'), robots: 'noindex' })

export default async function Join(props: PageProps<'token'>): Promise<ReactNode> {
  const { token } = await props.params
  const link = await attempt(() => readLink(token))
  if (!link.ok) {
    return (
      <Frame narrow>
        <Heading title={t('account.linkDoesNot')}>
          {link.message} {rich('account.ifYouAccount', { link: linkTo('/sign-in') })}
        </Heading>
      </Frame>
    )
  }

  const { kind, email, name } = link.value
  return (
    <Frame narrow>
      <Heading title={t(`accountTitle.${kind}`)}>{describe(link.value)}</Heading>
      <ProviderFailure code={(await queryOf(props)).error} />
      <JoinForm token={token}>
        {name === null && (
          <TextField
            name="name"
            label={t('account.yourName')}
            hint={t('account.readersSeeBeside')}
            autoComplete="name"
          />
        )}
        <EmailField
          label={t('account.eMailAddress')}
          hint={t('account.youSignNever')}
          defaultValue={email ?? ''}
          readOnly={email !== null}
        />
        <TextField
          name="password"
          label={t('account.password')}
          hint={t('account.atLeastCharacters', { minPassword: MIN_PASSWORD })}
          type="password"
          autoComplete="new-password"
        />
        <Submit>{name === null ? t('account.createMyAccount') : t('account.setThePassword')}</Submit>
        {kind === 'invitation' && readProviders().length > 0 && (
          <>
            <p>{t('provider.orWithoutPassword')}</p>
            <ProviderButtons purpose="join" />
          </>
        )}
      </JoinForm>
    </Frame>
  )
}

function describe({ kind, name, grants, isAdmin }: LinkOffer): string {
  if (kind === 'setup') return t('account.adminCreatesRulesets')
  if (kind === 'reset') return t('account.signsYouOut')
  const count = grants.flatMap(({ roles }) => roles).length + Number(isAdmin)
  const held = [
    ...grants.map(({ ruleset, roles }) =>
      t('account.rolesIn', { roles: listed(roles.map((role) => t('members.role', { role }))), ruleset }),
    ),
    ...(isAdmin ? [t('members.role', { role: 'admin' })] : []),
  ]
  return t('account.offeredRoles', { isReturning: Boolean(name), name, count, roles: held.join('; ') })
}
