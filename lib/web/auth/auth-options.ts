import { headers } from 'next/headers'
import type { AuthOptions } from 'next-auth'
import CredentialsProvider from 'next-auth/providers/credentials'
import { CLIENT_HEADER } from '../../api/client-header'
import { msg, say } from '../../domain/messages/message'
import { explain } from '../../server/failure'
import { logEvent } from '../../server/logging'
import { endSession, SESSION_MS } from '../../server/members/sessions'
import { memberOfTicket, signIn, type Ticket } from '../../server/members/sign-in'
import { ticketOf } from './cookie-session'
import { deviceOf } from './device'
import { configOf, returnFromProvider } from './provider-sign-in'
import { readProviders } from './providers'

declare module 'next-auth' {
  interface User {
    ticket?: Ticket
  }
  interface Session {
    ticket?: Ticket
  }
}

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
        const device = deviceOf(request.headers?.['user-agent'])
        try {
          const email = String(credentials?.email)
          const password = String(credentials?.password)
          const ticket = await signIn({ email, password, client, device })
          return { id: ticket.id, ticket }
        } catch (error) {
          // next-auth passes the message on to the browser.
          throw new Error(say(explain(error)?.detail ?? msg('request.signInFailed')))
        }
      },
    }),
    ...readProviders().map(configOf),
  ],
  events: {
    async signOut({ token }) {
      const ticket = token?.ticket as Ticket | undefined
      if (ticket && (await memberOfTicket(ticket)))
        await endSession({ kind: 'person', id: ticket.id }, { session: ticket.session ?? null })
    },
  },
  callbacks: {
    async signIn({ user, account }) {
      if (account?.type === 'credentials') return true
      const provider = readProviders().find(({ id }) => id === account?.provider)
      if (!provider) return false
      const signedIn = await ticketOf({ headers: { cookie: (await headers()).get('cookie') ?? '' } })
      const outcome = await returnFromProvider(provider, { subject: user.id, label: user.name ?? '' }, signedIn)
      if (typeof outcome === 'string') return outcome
      // next-auth hands this same object to `jwt`.
      user.ticket = outcome
      return true
    },
    jwt: ({ token, user }) => (user ? { ticket: user.ticket } : token),
    session: ({ session, token }) => ({ expires: session.expires, ticket: token.ticket as Ticket | undefined }),
  },
}
