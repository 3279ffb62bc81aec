import type { Actor } from '../../domain/permissions'
import { db } from '../db/installation'
import { loadSelf } from '../members/person'

export async function wantsMail(actor: Actor): Promise<boolean> {
  return (await loadSelf(db(), actor)).wantsMail
}

export async function chooseMail(actor: Actor, wanted: boolean): Promise<void> {
  const { id } = await loadSelf(db(), actor)
  await db().person.update({ where: { id }, data: { wantsMail: wanted } })
}
