import { msg } from '../domain/messages/message'
import type { Actor, Rights } from '../domain/permissions'
import { Refusal } from '../domain/refusal'
import type { Db } from './db/installation'

/** Gives what an actor may do. It is read afresh each time, so a lost role counts from the next request. */
export async function rightsOf(tx: Db, actor: Actor, rulesetId?: string): Promise<Rights> {
  if (actor.kind === 'operator') return { admin: true, roles: ['archivist'] }
  if (actor.kind === 'system') return { admin: false, roles: [] }

  const person = await tx.person.findFirst({
    where: { id: actor.id, removedAt: null },
    select: { isAdmin: true, memberships: { where: { rulesetId: rulesetId ?? '' }, select: { role: true } } },
  })
  if (!person) throw new Refusal('unauthenticated', msg('common.accountRemoved'))
  return { admin: person.isAdmin, roles: person.memberships.map((membership) => membership.role) }
}
