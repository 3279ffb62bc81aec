import { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput, reference } from '../../domain/input'
import { t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { lockRuleset, type Scope, writeInstallation } from '../scope'
import { foreseeDemotion, foreseeLeaving } from './leaving'
import { demote, loadPerson } from './person'
import { endAllSessions } from './sessions'
import { assignRoles } from './set-roles'

const schema = z.strictObject({ person: reference, confirmed: confirmedSchema })

/** Ends a member's roles, sessions, tokens, links and linked accounts. Their name stays on what they wrote and decided. */
export async function removeMember(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { person: id, confirmed } = parseInput(schema, input)
  await writeInstallation(actor, async (tx) => {
    const person = await loadPerson(tx, id)
    const scopes: Scope[] = []
    const effects: string[] = []
    for (const { slug } of await tx.ruleset.findMany({
      where: { memberships: { some: { personId: id } } },
      orderBy: { slug: 'asc' },
    })) {
      const scope = await lockRuleset(tx, actor, slug)
      scopes.push(scope)
      effects.push(...(await foreseeLeaving(scope, person)))
    }
    const question = t('members.removeTheyLose', { name: person.name })
    requireConfirmed(confirmed, [question, ...effects, ...(await foreseeDemotion(tx, person))].join('\n\n'))

    for (const scope of scopes) await assignRoles(scope, person, [])
    await demote(tx, person)
    await tx.identity.deleteMany({ where: { personId: id } })
    await tx.apiToken.deleteMany({ where: { personId: id } })
    await tx.accessLink.deleteMany({ where: { personId: id } })
    await endAllSessions(tx, id, { removedAt: new Date(), passwordHash: '' })
    await log({ tx, actor }, 'member.remove', { person: id })
  })
}
