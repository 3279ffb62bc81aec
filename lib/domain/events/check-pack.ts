import type { z } from 'zod'
import type { NewPack, packSchema } from '../ledger/pack-schema'
import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import { type Problem, refuseProblems } from '../refusal'
import { findItem, findItems } from '../register/lookup'

/** Refuses a pack that does not fit its release, and numbers its new house rules after `lastHouseRule`. */
export function fitPack(
  release: View,
  given: z.output<typeof packSchema>,
  lastHouseRule: number,
): Omit<NewPack, 'number' | 'release'> {
  const { register, rulings } = release
  const problems: Problem[] = given.authorities
    .filter((id) => !register.authorities.has(id))
    .map((id) => ({ field: 'authorities', message: msg('events.releaseNoAuthority', { id }) }))
  const authorities = findItems(register.authorities, given.authorities)
  const [overridden, numbers] = [new Set<string>(), new Set<number>()]
  let last = lastHouseRule

  const houseRules = given.houseRules.map(({ number = 0, ...rule }, index) => {
    const { overrides: id } = rule
    const { status, authority = '' } = rulings.get(id ?? '')?.content ?? {}
    const fault =
      (!status && msg('events.notRelease')) ||
      (status?.state !== 'current' && msg('events.release', { state: status?.state })) ||
      (!authorities.some((own) => own === findItem(register.authorities, authority)) &&
        msg('events.authorityDoesNot')) ||
      (overridden.has(id ?? '') && msg('events.overriddenAnotherHouse'))
    if (id && fault)
      problems.push({
        field: `houseRules.${index}.overrides`,
        message: msg('events.houseRule', { index: index + 1, id, fault }),
      })
    if (id) overridden.add(id)
    const kept = number > 0 && number <= lastHouseRule && !numbers.has(number) ? number : ++last
    numbers.add(kept)
    return { ...rule, number: kept }
  })
  refuseProblems(problems)
  return { name: given.name, description: given.description, authorities: authorities.map(({ id }) => id), houseRules }
}
