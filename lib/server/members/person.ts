import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import type { Person } from '../db/generated/client'
import type { Db } from '../db/installation'

export async function loadPerson(tx: Db, id: string): Promise<Person> {
  const person = await tx.person.findFirst({ where: { id, removedAt: null } })
  if (!person) throw new Refusal('not-found', msg('members.noSuchMember'))
  return person
}

/** Gives the actor's own account. It refuses anyone who is not a current member. */
export async function loadSelf(tx: Db, actor: Actor): Promise<Person> {
  if (actor.kind !== 'person') throw new Refusal('forbidden', msg('members.onlyMemberAccount'))
  const person = await tx.person.findFirst({ where: { id: actor.id, removedAt: null } })
  if (!person) throw new Refusal('unauthenticated', msg('members.accountRemoved'))
  return person
}

/** Takes away admin rights, with the links that were made with them. The last admin keeps them. */
export async function demote(tx: Db, person: Person): Promise<void> {
  if (!person.isAdmin) return
  if ((await tx.person.count({ where: { isAdmin: true, removedAt: null } })) === 1) {
    throw new Refusal('conflict', msg('members.onlyAdminMake', { name: person.name }))
  }
  await tx.person.update({ where: { id: person.id }, data: { isAdmin: false } })
  await tx.accessLink.deleteMany({ where: { createdBy: person.id } })
}

/** Makes an address free for a new member, or for the one with `id`. A removed member who had it is left with none. */
export async function claimAddress(tx: Db, email: string, id: string | null): Promise<void> {
  const holder = await tx.person.findUnique({ where: { email } })
  if (!holder || holder.id === id) return
  if (!holder.removedAt || holder.isSample) throw invalid('email', msg('members.accountAlready', { email }))
  // The column is unique and required. Their id is no address, so nothing is mailed to it.
  await tx.person.update({ where: { id: holder.id }, data: { email: holder.id } })
}

/** Empty for a removed member whose address has passed to someone else. */
export function addressOf({ id, email }: Pick<Person, 'id' | 'email'>): string {
  return email === id ? '' : email
}
