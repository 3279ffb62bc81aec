import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { getServerSession } from 'next-auth'
import { cache } from 'react'
import type { Actor } from '../domain/permissions'
import { type Member, memberOfTicket } from '../server/members/sign-in'
import { authOptions } from './auth-options'
import { PATH_HEADER } from './request-headers'

export const currentMember = cache(async (): Promise<Member | null> => {
  const ticket = (await getServerSession(authOptions))?.ticket
  return ticket ? memberOfTicket(ticket) : null
})

/** For a desk page. Someone who is not signed in is sent to do so, and then comes back. */
export async function requireMember(): Promise<Member & { actor: Actor }> {
  const member = await currentMember()
  if (member) return { ...member, actor: { kind: 'person', id: member.id } }
  redirect(`/sign-in?next=${encodeURIComponent((await headers()).get(PATH_HEADER) ?? '/desk')}`)
}
