import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import type { Person } from '../db/generated/client'
import { db, transaction } from '../db/installation'
import { currentPasswordSchema, hashPassword, passwordSchema, verifyPassword } from './credentials'
import { loadSelf } from './person'
import { endAllSessions } from './sessions'
import { throttled } from './throttle'

const schema = z.strictObject({ current: currentPasswordSchema, password: passwordSchema })

/** Sets the member's password, and ends all their sessions, the present one too. */
export async function changePassword(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { current, password } = parseInput(schema, input)
  const { id } = await requirePassword(await loadSelf(db(), actor), current)
  const passwordHash = await hashPassword(password)
  await transaction(async (tx) => {
    await loadSelf(tx, actor)
    await endAllSessions(tx, id, { passwordHash })
    await tx.accessLink.deleteMany({ where: { personId: id } })
    await log({ tx, actor }, 'member.change-password')
  })
}

/** Refuses unless this is the member's password. Wrong guesses are limited. */
export async function requirePassword(person: Person, current: string): Promise<Person> {
  const limit = { key: `change-password ${person.id}`, attempts: 5 }
  if (await throttled([limit], () => verifyPassword(current, person.passwordHash))) return person
  throw invalid('current', msg('members.currentPasswordWrong'))
}
