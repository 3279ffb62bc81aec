import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import { db, transaction } from '../installation'
import { hashPassword, passwordSchema, verifyPassword } from './credentials'
import { loadSelf } from './person'
import { throttled } from './throttle'

const schema = z.strictObject({ current: z.string().max(1000), password: passwordSchema })

/** Ends every session of the member, the present one too. */
export async function changePassword(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { current, password } = parseInput(schema, input)
  const { id, passwordHash: old } = await loadSelf(db(), actor)
  if (!(await throttled([{ key: `change-password ${id}`, attempts: 5 }], () => verifyPassword(current, old)))) {
    throw invalid('current', 'The current password is wrong.')
  }
  const passwordHash = await hashPassword(password)
  await transaction(async (tx) => {
    await tx.person.updateMany({
      where: { id, removedAt: null },
      data: { passwordHash, sessionEpoch: { increment: 1 } },
    })
    await tx.accessLink.deleteMany({ where: { personId: id } })
    await log({ tx, actor }, 'member.change-password')
  })
}
