import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { Frame } from '@/components/ui/frame'
import { Heading, Muted } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { readIntent } from '@/lib/web/auth/intent'
import { pageAfterFailure } from '@/lib/web/auth/provider-sign-in'
import { readProviders } from '@/lib/web/auth/providers'
import { currentMember } from '@/lib/web/auth/session'
import { type PageProps, queryOf } from '@/lib/web/page'
import { ProviderButtons } from '../_providers/buttons'
import { ProviderFailure } from '../_providers/failure'
import { ProviderForm } from '../_providers/provider-form'
import { prepareSignInAction } from './actions'
import { SignInForm } from './sign-in-form'

export const generateMetadata = (): Metadata => ({ title: t('account.signIn'), robots: 'noindex' })

export default async function SignIn(props: PageProps): Promise<ReactNode> {
  const { next: wanted = '', error } = await queryOf(props)
  // next-auth sends everyone here who comes back from a provider with nothing.
  const intent = error === undefined ? null : await readIntent()
  if (intent && intent.purpose !== 'sign-in') redirect(pageAfterFailure(intent, 'provider.failed'))
  // Only ever to the desk, so that a crafted link cannot send a member to another site.
  const next = /^\/desk(\/[\w/?=&%-]*)?$/.test(wanted) ? wanted : '/desk'
  if (await currentMember()) redirect(next)

  return (
    <Frame narrow>
      <Heading title={t('account.signIn')}>
        {rich('account.deskRefereesArchivists', { link: linkTo(paths.home()) })}
      </Heading>
      <ProviderFailure code={error} />
      <SignInForm next={next} />
      {readProviders().length > 0 && (
        <ProviderForm prepare={prepareSignInAction} next={next}>
          <ProviderButtons purpose="signIn" />
        </ProviderForm>
      )}
      <Muted>
        {t('account.membershipInvitation')}{' '}
        {(await sendsMail()) ? (
          <a href="/forgot-password">{t('account.forgottenYourPassword')}</a>
        ) : (
          t('account.ifYouForgotten')
        )}
      </Muted>
    </Frame>
  )
}
