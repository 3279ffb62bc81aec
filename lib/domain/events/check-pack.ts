import type { z } from 'zod'
import type { NewPack, packSchema } from '../ledger/pack-schema'
import type { View } from '../ledger/view'
import { type Code, msg } from '../messages/message'
import { type Problem, refuseProblems } from '../refusal'
import { findItem, findItems } from '../register/lookup'

/** Refuses a pack that does not fit its release, and numbers its new house rules after `lastHouseRule`. */
export function checkPack(
  release: View,
  given: z.output<typeof packSchema>,
  lastHouseRule: number,
): Omit<NewPack, 'number' | 'release'> {
  const { register, rulings } = release
  const problems: Problem[] = given.authorities
    .filter((id) => !register.authorities.has(id))
    .map((id) => ({ field: 'authorities', message: msg('events.releaseNoAuthority', { id }) }))
  const authorities = findItems(register.authorities, given.authorities)
  const overridden = new Set<string>()
  const numbers = new Set<number>()
  const whyNotOverridable = (id: string): Extract<Code, `events.override.${string}`> | null => {
    const content = rulings.get(id)?.content
    if (!content) return 'events.override.absent'
    if (content.status.state !== 'current') return `events.override.${content.status.state}`
    const authority = findItem(register.authorities, content.authority)
    if (!authority || !authorities.includes(authority)) return 'events.override.otherAuthority'
    return overridden.has(id) ? 'events.override.twice' : null
  }
  let last = lastHouseRule

  const houseRules = given.houseRules.map(({ number = 0, ...rule }, index) => {
    const { overrides: id } = rule
    const problem = id && whyNotOverridable(id)
    if (problem)
      problems.push({ field: `houseRules.${index}.overrides`, message: msg(problem, { number: index + 1, id }) })
    if (id) overridden.add(id)
    const kept = number > 0 && number <= lastHouseRule && !numbers.has(number) ? number : ++last
    numbers.add(kept)
    return { ...rule, number: kept }
  })
  refuseProblems(problems)
  return { name: given.name, description: given.description, authorities: authorities.map(({ id }) => id), houseRules }
}
