import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { writeInstallation } from '../scope'
import { knownEmailSchema } from './credentials'
import { type IssuedLink, issueLink } from './links'

export const offerResetSchema = z.strictObject({ email: knownEmailSchema })

/** Makes the link through which a member chooses a new password. The old one works until they do. */
export async function offerReset(actor: Actor, input: z.input<typeof offerResetSchema>): Promise<IssuedLink> {
  const { email } = parseInput(offerResetSchema, input)
  return writeInstallation(actor, async (tx) => {
    const person = await tx.person.findFirst({ where: { email, removedAt: null } })
    if (!person) throw new Refusal('not-found', msg('members.noMemberAddress', { email }))
    await tx.accessLink.deleteMany({ where: { personId: person.id } })
    await log({ tx, actor }, 'member.offer-reset', { person: person.id })
    return issueLink(tx, { kind: 'reset', email, personId: person.id, createdBy: actorId(actor) })
  })
}
