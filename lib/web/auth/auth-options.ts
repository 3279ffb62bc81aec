import { userAgentFromString } from 'next/server'
import type { AuthOptions } from 'next-auth'
import CredentialsProvider from 'next-auth/providers/credentials'
import { CLIENT_HEADER } from '../../api/client-header'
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
        const { browser, os } = userAgentFromString(request.headers?.['user-agent'])
        const device = [browser.name, os.name].filter(Boolean).join(' on ').slice(0, 100)
        try {
          return await signIn({
            email: String(credentials?.email),
            password: String(credentials?.password),
            client,
            device,
          })
        } catch (error) {
          // next-auth passes the message on to the browser.
          throw explain(error) ?? new Error('The server failed to check the password. Try again in a moment.')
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
