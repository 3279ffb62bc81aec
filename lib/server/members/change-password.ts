import { z } from 'zod'
import { reference } from '@/lib/domain/input'
import { Refusal } from '@/lib/domain/refusal'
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

/** A member with no password proves who they are by having signed in this recently. */
const RECENT_MINUTES = 10

export const proofSchema = z.strictObject({
  current: currentPasswordSchema.default(''),
  /** The session that asks. */
  session: reference.optional(),
})
const schema = proofSchema.extend({ password: passwordSchema })

/** Sets the member's password, and ends all their sessions, the present one too. */
export async function changePassword(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { password, ...proof } = parseInput(schema, input)
  const { id } = await requireProof(actor, proof)
  const passwordHash = await hashPassword(password)
  await transaction(async (tx) => {
    await loadSelf(tx, actor)
    await endAllSessions(tx, id, { passwordHash })
    await tx.accessLink.deleteMany({ where: { personId: id } })
    await log({ tx, actor }, 'member.change-password')
  })
}

/** Refuses to let a session that was left open, or stolen, change how its member signs in. */
export async function requireProof(actor: Actor, input: z.input<typeof proofSchema>): Promise<Person> {
  const { current, session = '' } = parseInput(proofSchema, input)
  const person = await loadSelf(db(), actor)
  if (person.passwordHash) return requirePassword(person, current)
  const createdAt = { gt: new Date(Date.now() - RECENT_MINUTES * 60_000) }
  if ((await db().session.count({ where: { id: session, personId: person.id, createdAt } })) > 0) return person
  throw new Refusal('conflict', msg('provider.signInAgain', { minutes: RECENT_MINUTES }))
}

/** Refuses unless this is the member's password. Wrong guesses are limited. */
async function requirePassword(person: Person, current: string): Promise<Person> {
  const limit = { key: `change-password ${person.id}`, attempts: 5 }
  if (await throttled([limit], () => verifyPassword(current, person.passwordHash))) return person
  throw invalid('current', msg('members.currentPasswordWrong'))
}
