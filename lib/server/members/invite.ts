import { z } from 'zod'
import { parseInput, reference, zodError } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId, ROLES } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import { writeInstallation } from '../scope'
import { loadRulesetView } from '../views/load-view'
import { emailSchema } from './credentials'
import { type IssuedLink, issueLink, loadInvitations } from './links'

export const inviteSchema = z.strictObject({
  email: emailSchema,
  ruleset: z.string().optional(),
  roles: z
    .array(z.enum(ROLES, zodError('members.roleRefereeArchivist')))
    .max(10)
    .default([]),
  admin: z.boolean().default(false),
  reinstate: reference
    .optional()
    .describe('The id of a removed member, who then comes back as the same person. Without it, a new one is made.'),
})

export interface Invitation extends IssuedLink {
  /** How many earlier invitations to the address still work. */
  earlier: number
  /** The name of a removed member who had the address, and whom this does not bring back. */
  formerMember: string | null
}

/** Makes the link through which a new member chooses their name and password. Earlier ones to the address stay, and each gives the roles of all. */
export async function invite(actor: Actor, input: z.input<typeof inviteSchema>): Promise<Invitation> {
  const { email, ruleset, roles, admin, reinstate = null } = parseInput(inviteSchema, input)
  return writeInstallation(actor, async (tx) => {
    if (roles.length === 0 && !admin) throw invalid('roles', msg('members.chooseLeastOne'))
    if (roles.length > 0 && !ruleset) throw invalid('ruleset', msg('members.chooseRulesetRoles'))
    if (await tx.person.count({ where: { email, removedAt: null } })) {
      throw invalid('email', msg('members.memberAlreadyChange', { email }))
    }
    const rulesetId = ruleset && roles.length > 0 ? (await loadRulesetView(tx, ruleset)).id : null

    if (reinstate && !(await tx.person.count({ where: { id: reinstate, removedAt: { not: null }, isSample: false } })))
      throw invalid('reinstate', msg('members.noRemovedMember'))
    const earlier = await loadInvitations(tx, email)
    if (earlier.some(({ personId }) => personId !== reinstate))
      throw invalid('email', msg('members.openInvitationAnother', { email }))
    const former = reinstate ? null : await tx.person.findUnique({ where: { email } })

    await tx.accessLink.deleteMany({ where: { kind: 'invitation', email, expiresAt: { lte: new Date() } } })
    await log({ tx, actor }, 'member.invite', { ruleset, roles, admin, reinstate: reinstate ?? undefined })
    const link = await issueLink(tx, {
      kind: 'invitation',
      personId: reinstate,
      email,
      rulesetId,
      roles: [...new Set(roles)],
      isAdmin: admin,
      createdBy: actorId(actor),
    })
    return { ...link, earlier: earlier.length, formerMember: former?.name ?? null }
  })
}
