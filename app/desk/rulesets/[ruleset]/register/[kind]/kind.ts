import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { REGISTER_KINDS, type RegisterKind } from '@/lib/domain/register/items'

export function kindOf(segment: string): RegisterKind {
  const kind = REGISTER_KINDS.find((known) => known === segment)
  if (!kind) throw new Refusal('not-found', msg('register.registerSections'))
  return kind
}
