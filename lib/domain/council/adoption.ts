import type { View } from '../ledger/view'
import { may, type Rights } from '../permissions'
import { Refusal } from '../refusal'

export function canAdopt({ adoptionOpen }: View, rights: Rights): boolean {
  return adoptionOpen && may(rights, 'adopt')
}

export function requireAdoption({ adoptionOpen }: View): void {
  if (adoptionOpen) return
  throw new Refusal(
    'forbidden',
    'Adoption ended with this ruleset’s first council decision. Send this to the council as a proposal, or ask it to reopen adoption.',
  )
}
