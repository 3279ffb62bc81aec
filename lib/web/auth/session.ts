import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { getServerSession } from 'next-auth'
import { cache } from 'react'
import type { Actor } from '../../domain/permissions'
import { type Member, memberOfTicket } from '../../server/members/sign-in'
import { PATH_HEADER } from '../request-headers'
import { authOptions } from './auth-options'

interface SignedIn extends Member {
  /** The id of the session that is in use. */
  session: string | undefined
}

export const currentMember = cache(async (): Promise<SignedIn | null> => {
  const ticket = (await getServerSession(authOptions))?.ticket
  const member = ticket && (await memberOfTicket(ticket))
  return member ? { ...member, session: ticket.session } : null
})

/** For a desk page. Someone who is not signed in is sent to do so, and then comes back. */
export async function requireMember(): Promise<SignedIn & { actor: Actor }> {
  const member = await currentMember()
  if (member) return { ...member, actor: { kind: 'person', id: member.id } }
  redirect(`/sign-in?next=${encodeURIComponent((await headers()).get(PATH_HEADER) ?? '/desk')}`)
}
