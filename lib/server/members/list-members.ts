import type { Actor, Role } from '../../domain/permissions'
import type { Prisma } from '../db/generated/client'
import { db } from '../db/installation'
import { requireAdmin } from '../scope'
import { addressOf } from './person'
import type { Member } from './sign-in'

export interface Roster {
  members: (Omit<Member, 'locale'> & { isSample: boolean; roles: { ruleset: string; role: Role }[] })[]
  /** Those who were removed. The address is empty where it has passed to someone else. */
  former: { id: string; name: string; email: string }[]
  /** `reinstates` is the id of the removed member whom it brings back. */
  invitations: {
    id: string
    email: string
    ruleset: string | null
    roles: Role[]
    isAdmin: boolean
    expiresAt: Date
    reinstates: string | null
  }[]
}

export const WITH_ROLES = {
  memberships: { include: { ruleset: { select: { slug: true } } }, orderBy: [{ role: 'asc' }, { rulesetId: 'asc' }] },
} satisfies Prisma.PersonInclude

export function rolesOf({
  memberships,
}: Prisma.PersonGetPayload<{ include: typeof WITH_ROLES }>): Roster['members'][number]['roles'] {
  return memberships.map(({ ruleset, role }) => ({ ruleset: ruleset.slug, role }))
}

export async function listMembers(actor: Actor): Promise<Roster> {
  await requireAdmin(actor)
  const ruleset = { select: { slug: true } }
  const people = await db().person.findMany({ include: WITH_ROLES, orderBy: [{ isSample: 'asc' }, { name: 'asc' }] })
  const links = await db().accessLink.findMany({
    where: { kind: 'invitation' },
    include: { ruleset },
    orderBy: { expiresAt: 'desc' },
  })
  return {
    members: people
      .filter(({ removedAt }) => !removedAt)
      .map((person) => {
        const { id, name, email, isAdmin, isSample } = person
        return { id, name, email, isAdmin, isSample, roles: rolesOf(person) }
      }),
    former: people
      .filter(({ removedAt, isSample }) => removedAt && !isSample)
      .map((person) => ({ id: person.id, name: person.name, email: addressOf(person) })),
    invitations: links.map((link) => ({
      id: link.id,
      email: link.email ?? '',
      ruleset: link.ruleset?.slug ?? null,
      roles: link.roles,
      isAdmin: link.isAdmin,
      expiresAt: link.expiresAt,
      reinstates: link.personId,
    })),
  }
}
