import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { Frame } from '@/components/ui/frame'
import { Heading, Muted } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { currentMember } from '@/lib/web/auth/session'
import { type PageProps, queryOf } from '@/lib/web/page'
import { SignInForm } from './sign-in-form'

export const generateMetadata = (): Metadata => ({ title: t('account.signIn'), robots: 'noindex' })

export default async function SignIn(props: PageProps): Promise<ReactNode> {
  const wanted = (await queryOf(props)).next ?? ''
  // Only ever to the desk, so that a crafted link cannot send a member to another site.
  const next = /^\/desk(\/[\w/?=&%-]*)?$/.test(wanted) ? wanted : '/desk'
  if (await currentMember()) redirect(next)

  return (
    <Frame narrow>
      <Heading title={t('account.signIn')}>
        {rich('account.deskRefereesArchivists', { link: linkTo(paths.home()) })}
      </Heading>
      <SignInForm next={next} />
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
