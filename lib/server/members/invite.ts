import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { type Actor, actorId, ROLES } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import { loadView } from '../ledger/load-view'
import { writeInstallation } from '../scope'
import { emailSchema } from './credentials'
import { type IssuedLink, issueLink } from './links'

export const inviteSchema = z.strictObject({
  email: emailSchema,
  ruleset: z.string().optional(),
  roles: z.array(z.enum(ROLES, 'A role is referee, archivist or council.')).max(10).default([]),
  admin: z.boolean().default(false),
})

/** Makes the link through which a new member chooses their name and password. It replaces an earlier one for them. */
export async function invite(actor: Actor, input: z.input<typeof inviteSchema>): Promise<IssuedLink> {
  const { email, ruleset, roles, admin } = parseInput(inviteSchema, input)
  return writeInstallation(actor, async (tx) => {
    if (roles.length === 0 && !admin) throw invalid('roles', 'Choose at least one role, or make them an admin.')
    if (roles.length > 0 && !ruleset) throw invalid('ruleset', 'Choose the ruleset that the roles are for.')
    if (await tx.person.count({ where: { email, removedAt: null } })) {
      throw invalid('email', `${email} is a member already. Change their roles in the list of members.`)
    }
    const rulesetId = ruleset && roles.length > 0 ? (await loadView(tx, ruleset)).id : null

    await tx.accessLink.deleteMany({ where: { kind: 'invitation', email } })
    await log({ tx, actor }, 'member.invite', { ruleset, roles, admin })
    return issueLink(tx, {
      kind: 'invitation',
      email,
      rulesetId,
      roles: [...new Set(roles)],
      isAdmin: admin,
      createdBy: actorId(actor),
    })
  })
}
