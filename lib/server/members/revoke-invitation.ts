import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { writeInstallation } from '../scope'

const schema = z.strictObject({ invitation: reference })

export async function revokeInvitation(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { invitation } = parseInput(schema, input)
  await writeInstallation(actor, async (tx) => {
    await tx.accessLink.deleteMany({ where: { id: invitation, kind: 'invitation' } })
    await log({ tx, actor }, 'member.revoke-invitation', { invitation })
  })
}
