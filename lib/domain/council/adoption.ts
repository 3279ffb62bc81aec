import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import { may, type Rights } from '../permissions'
import { Refusal } from '../refusal'

export function canAdopt({ adoptionOpen }: View, rights: Rights): boolean {
  return adoptionOpen && may(rights, 'adopt')
}

export function requireAdoption({ adoptionOpen }: View): void {
  if (adoptionOpen) return
  throw new Refusal('forbidden', msg('council.adoptionEndedRulesets'))
}
