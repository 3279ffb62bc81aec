import { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput, reference } from '../../domain/input'
import { msg, t } from '../../domain/messages/message'
import { type Actor, ROLES, type Role } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { Person } from '../db/generated/client'
import { reopenShortOfVoters } from '../proposals/refresh'
import { lockRuleset, type Scope, writeInstallation } from '../scope'
import { requireShown, shownSchema } from '../shown'
import { settleAll } from '../voting/settle'
import { foreseeDemotion, foreseeLeaving } from './leaving'
import { rolesOf, WITH_ROLES } from './list-members'
import { demote, loadPerson } from './person'

const schema = z.strictObject({
  person: reference,
  /** By the ruleset's slug. A ruleset that is left out stays as it is. */
  roles: z.record(z.string(), z.array(z.enum(ROLES)).max(10)),
  admin: z.boolean().optional(),
  shown: shownSchema,
  confirmed: confirmedSchema,
})

export async function setRoles(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { shown, confirmed, ...given } = parseInput(schema, input)
  await writeInstallation(actor, async (tx) => {
    const person = await loadPerson(tx, given.person)
    const held = rolesOf(await tx.person.findUniqueOrThrow({ where: { id: person.id }, include: WITH_ROLES }))
    requireShown(shown, { isAdmin: person.isAdmin, roles: held }, 'roles', person.name)

    const grants: { scope: Scope; roles: Role[] }[] = []
    const effects = given.admin === false ? await foreseeDemotion(tx, person) : []
    for (const [slug, roles] of Object.entries(given.roles)) {
      const scope = await lockRuleset(tx, actor, slug)
      grants.push({ scope, roles })
      if (!roles.includes('council')) effects.push(...(await foreseeLeaving(scope, person)))
    }
    if (effects.length > 0)
      requireConfirmed(confirmed, [t('members.changeRoles', { name: person.name }), ...effects].join('\n\n'))
    for (const { scope, roles } of grants) await assignRoles(scope, person, roles)

    if (given.admin && person.isSample) throw sampleOnly(person)
    if (given.admin) await tx.person.update({ where: { id: person.id }, data: { isAdmin: true } })
    if (given.admin === false) await demote(tx, person)
    await log({ tx, actor }, 'member.set-roles', given)
  })
}

/**
 * Gives a person exactly these roles. Someone who leaves the council drops out of every open vote, which can decide
 * it. One who joins is asked to vote on those that lack voters.
 */
export async function assignRoles(scope: Scope, person: Person, roles: Role[]): Promise<void> {
  const { tx, rulesetId, view } = scope
  if (roles.length > 0 && person.isSample && !view.isSample) throw sampleOnly(person)
  const holder = { rulesetId, personId: person.id }
  const { count } = await tx.membership.deleteMany({ where: { ...holder, role: { notIn: roles } } })
  const joins =
    roles.includes('council') && (await tx.membership.count({ where: { ...holder, role: 'council' } })) === 0
  await tx.membership.createMany({ data: roles.map((role) => ({ ...holder, role })), skipDuplicates: true })
  if (joins) await reopenShortOfVoters(scope, person.id)
  if (joins || count > 0) await settleAll(scope)
}

function sampleOnly({ name }: Person): Refusal {
  return new Refusal('invalid', msg('members.sampleAccountWhose', { name }))
}
