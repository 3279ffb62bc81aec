import type { IncomingMessage } from 'node:http'
import { parse } from 'hono/utils/cookie'
import { type GetTokenParams, getToken } from 'next-auth/jwt'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { memberOfTicket, type Ticket } from '../../server/members/sign-in'

/** The ticket in a request's session cookie, for what is answered outside Next. */
export async function ticketOf({ headers }: Pick<IncomingMessage, 'headers'>): Promise<Ticket | null> {
  const req = { cookies: parse(headers.cookie ?? ''), headers: {} }
  const token = await getToken({ req } as GetTokenParams)
  return (token?.ticket as Ticket | undefined) ?? null
}

/** The member who is signed in with these cookies, if any. */
export async function actorOfCookie(cookie: string): Promise<Actor | null> {
  const ticket = cookie ? await ticketOf({ headers: { cookie } }) : null
  const member = ticket && (await memberOfTicket(ticket))
  return member ? { kind: 'person', id: member.id } : null
}

export async function actorOfTicket(ticket: Ticket | null): Promise<Actor> {
  const member = ticket && (await memberOfTicket(ticket))
  if (member) return { kind: 'person', id: member.id }
  throw new Refusal('unauthenticated', msg('account.youSignedOut'))
}
