import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import type { Person } from '../db/generated/client'
import type { Db } from '../installation'

export async function loadPerson(tx: Db, id: string): Promise<Person> {
  const person = await tx.person.findFirst({ where: { id, removedAt: null } })
  if (!person) throw new Refusal('not-found', 'That member does not exist, or has been removed.')
  return person
}

/** For what members do to their own account. */
export async function loadSelf(tx: Db, actor: Actor): Promise<Person> {
  if (actor.kind !== 'person') throw new Refusal('forbidden', 'Only a member has an account.')
  const person = await tx.person.findFirst({ where: { id: actor.id, removedAt: null } })
  if (!person) throw new Refusal('unauthenticated', 'This account has been removed.')
  return person
}

/** Takes away admin rights, with the links that were made with them. The last admin keeps them. */
export async function demote(tx: Db, person: Person): Promise<void> {
  if (!person.isAdmin) return
  if ((await tx.person.count({ where: { isAdmin: true, removedAt: null } })) === 1) {
    throw new Refusal('conflict', `${person.name} is the only admin. Make someone else an admin first.`)
  }
  await tx.person.update({ where: { id: person.id }, data: { isAdmin: false } })
  await tx.accessLink.deleteMany({ where: { createdBy: person.id } })
}
