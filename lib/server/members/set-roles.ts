import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import { type Actor, ROLES, type Role } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { Person } from '../db/generated/client'
import { settleAll } from '../proposals/settle'
import { lockRuleset, type Scope, writeInstallation } from '../scope'
import { demote, loadPerson } from './person'

const schema = z.strictObject({
  person: reference,
  /** By the ruleset's slug. A ruleset that is left out stays as it is. */
  roles: z.record(z.string(), z.array(z.enum(ROLES)).max(10)),
  admin: z.boolean().optional(),
})

export async function setRoles(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const given = parseInput(schema, input)
  await writeInstallation(actor, async (tx) => {
    const person = await loadPerson(tx, given.person)
    for (const [slug, roles] of Object.entries(given.roles))
      await assignRoles(await lockRuleset(tx, actor, slug), person, roles)

    if (given.admin && person.isSample) throw sampleOnly(person)
    if (given.admin) await tx.person.update({ where: { id: person.id }, data: { isAdmin: true } })
    if (given.admin === false) await demote(tx, person)
    await log({ tx, actor }, 'member.set-roles', given)
  })
}

/** Someone who leaves the council drops out of every open vote, which can decide it. */
export async function assignRoles(scope: Scope, person: Person, roles: Role[]): Promise<void> {
  const { tx, rulesetId, view } = scope
  if (roles.length > 0 && person.isSample && !view.isSample) throw sampleOnly(person)
  const holder = { rulesetId, personId: person.id }
  const { count } = await tx.membership.deleteMany({ where: { ...holder, role: { notIn: roles } } })
  await tx.membership.createMany({ data: roles.map((role) => ({ ...holder, role })), skipDuplicates: true })
  if (count > 0) await settleAll(scope)
}

function sampleOnly({ name }: Person): Refusal {
  return new Refusal('invalid', `${name} is a sample account, whose roles reach only the sample.`)
}
