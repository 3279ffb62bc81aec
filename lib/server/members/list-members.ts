import type { Actor, Role } from '../../domain/permissions'
import { db } from '../installation'
import { requireAdmin } from '../scope'
import type { Member } from './sign-in'

export interface Roster {
  members: (Member & { isSample: boolean; roles: { ruleset: string; role: Role }[] })[]
  invitations: { id: string; email: string; ruleset: string | null; roles: Role[]; isAdmin: boolean; expiresAt: Date }[]
}

export async function listMembers(actor: Actor): Promise<Roster> {
  await requireAdmin(actor)
  const ruleset = { select: { slug: true } }
  const people = await db().person.findMany({
    where: { removedAt: null },
    include: { memberships: { include: { ruleset }, orderBy: { role: 'asc' } } },
    orderBy: [{ isSample: 'asc' }, { name: 'asc' }],
  })
  const links = await db().accessLink.findMany({
    where: { kind: 'invitation' },
    include: { ruleset },
    orderBy: { expiresAt: 'desc' },
  })
  return {
    members: people.map(({ id, name, email, isAdmin, isSample, memberships }) => ({
      id,
      name,
      email,
      isAdmin,
      isSample,
      roles: memberships.map((held) => ({ ruleset: held.ruleset.slug, role: held.role })),
    })),
    invitations: links.map((link) => ({
      id: link.id,
      email: link.email ?? '',
      ruleset: link.ruleset?.slug ?? null,
      roles: link.roles,
      isAdmin: link.isAdmin,
      expiresAt: link.expiresAt,
    })),
  }
}
