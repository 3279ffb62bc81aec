import { userAgentFromString } from 'next/server'
import type { AuthOptions } from 'next-auth'
import CredentialsProvider from 'next-auth/providers/credentials'
import { CLIENT_HEADER } from '../../api/client-header'
import { msg, say } from '../../domain/messages/message'
import { explain } from '../../server/failure'
import { logEvent } from '../../server/logging'
import { endSession, SESSION_MS } from '../../server/members/sessions'
import { memberOfTicket, signIn, type Ticket } from '../../server/members/sign-in'

declare module 'next-auth' {
  interface User extends Ticket {}
  interface Session {
    ticket?: Ticket
  }
}

const MAX_DEVICE_LENGTH = 100

/** The cookie holds only a ticket. Who it stands for, and whether it still does, is looked up on each request. */
export const authOptions: AuthOptions = {
  session: { strategy: 'jwt', maxAge: SESSION_MS / 1000 },
  pages: { signIn: '/sign-in', error: '/sign-in' },
  // A cookie from before a restore only means that its owner is signed out.
  logger: { error: (code) => void (code !== 'JWT_SESSION_ERROR' && logEvent('error', 'sign-in.failure', { code })) },
  providers: [
    CredentialsProvider({
      credentials: { email: {}, password: {} },
      async authorize(credentials, request) {
        const client = String(request.headers?.[CLIENT_HEADER])
        const agent = userAgentFromString(request.headers?.['user-agent'])
        const browser = agent.browser.name ?? ''
        const os = agent.os.name ?? ''
        const device = [browser, os].filter(Boolean).join(' · ')
        try {
          const email = String(credentials?.email)
          const password = String(credentials?.password)
          return await signIn({ email, password, client, device: device.slice(0, MAX_DEVICE_LENGTH) })
        } catch (error) {
          // next-auth passes the message on to the browser.
          throw new Error(say(explain(error)?.detail ?? msg('request.signInFailed')))
        }
      },
    }),
  ],
  events: {
    async signOut({ token }) {
      const ticket = token?.ticket as Ticket | undefined
      if (ticket && (await memberOfTicket(ticket)))
        await endSession({ kind: 'person', id: ticket.id }, { session: ticket.session ?? null })
    },
  },
  callbacks: {
    jwt: ({ token, user }) => (user ? { ticket: { id: user.id, epoch: user.epoch, session: user.session } } : token),
    session: ({ session, token }) => ({ expires: session.expires, ticket: token.ticket as Ticket | undefined }),
  },
}
