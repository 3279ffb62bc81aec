import { t } from '../domain/messages/message'
import type { Db } from './db/installation'

export type NameOf = (actor: string) => string

/** Turns the opaque ids of history into names. Never an address. */
export async function loadNames(tx: Db): Promise<NameOf> {
  const people = await tx.person.findMany({ select: { id: true, name: true } })
  const names = new Map(people.map(({ id, name }) => [id, name]))
  names.set('system', 'Lawspeaker')
  return (actor) => names.get(actor) ?? (actor === 'operator' ? t('common.theOperator') : t('common.aFormerMember'))
}
