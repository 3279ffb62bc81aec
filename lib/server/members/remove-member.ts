import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { lockRuleset, writeInstallation } from '../scope'
import { demote, loadPerson } from './person'
import { assignRoles } from './set-roles'

const schema = z.strictObject({ person: reference })

/** Ends a member's roles, sessions, tokens and links. Their name stays on what they wrote and decided. */
export async function removeMember(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { person: id } = parseInput(schema, input)
  await writeInstallation(actor, async (tx) => {
    const person = await loadPerson(tx, id)
    for (const { slug } of await tx.ruleset.findMany({ where: { memberships: { some: { personId: id } } } })) {
      await assignRoles(await lockRuleset(tx, actor, slug), person, [])
    }
    await demote(tx, person)
    await tx.apiToken.deleteMany({ where: { personId: id } })
    await tx.accessLink.deleteMany({ where: { personId: id } })
    await tx.person.update({
      where: { id },
      data: { removedAt: new Date(), passwordHash: '', sessionEpoch: { increment: 1 } },
    })
    await log({ tx, actor }, 'member.remove', { person: id })
  })
}
