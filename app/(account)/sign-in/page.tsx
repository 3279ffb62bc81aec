import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { sendsMail } from '@/lib/server/notifications/outbox'
import { currentMember } from '@/lib/web/auth/session'
import { type PageProps, queryOf } from '@/lib/web/page'
import { SignInForm } from './sign-in-form'

export const metadata = { title: 'Sign in', robots: 'noindex' }

export default async function SignIn(props: PageProps): Promise<ReactNode> {
  const wanted = (await queryOf(props)).next ?? ''
  // Only ever to the desk, so that a crafted link cannot send a member to another site.
  const next = /^\/desk(\/[\w/?=&%-]*)?$/.test(wanted) ? wanted : '/desk'
  if (await currentMember()) redirect(next)

  return (
    <Frame narrow>
      <Heading title="Sign in">
        The desk is for referees, archivists and the council. <a href="/">Reading the rulings</a> needs no account.
      </Heading>
      <SignInForm next={next} />
      <p className={layout.muted}>
        Membership is by invitation.{' '}
        {(await sendsMail()) ? (
          <a href="/forgot-password">Forgotten your password?</a>
        ) : (
          'If you have forgotten your password, ask an admin for a reset link.'
        )}
      </p>
    </Frame>
  )
}
