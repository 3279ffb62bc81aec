import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { db } from '../installation'
import { logEvent } from '../logging'
import { emailSchema, verifyPassword } from './credentials'
import { throttled } from './throttle'

/** What a session cookie holds. */
export interface Ticket {
  id: string
  epoch: number
}

export interface Member {
  id: string
  name: string
  email: string
  isAdmin: boolean
}

/** `client` is the network address. The tightest limit is per account and address, so a stranger locks nobody out. */
export async function signIn(input: { email: string; password: string; client: string }): Promise<Ticket> {
  const email = emailSchema.safeParse(input.email).data ?? ''
  const person = await db().person.findFirst({ where: { email, removedAt: null } })
  const limits = [
    // The epoch is in the key so that a password reset lifts the block.
    { key: `sign-in ${email} ${person?.sessionEpoch} ${input.client}`, attempts: 5 },
    { key: `sign-in from ${input.client}`, attempts: 50 },
    { key: `sign-in ${email} ${person?.sessionEpoch}`, attempts: 100 },
  ]
  const isRight = await throttled(limits, () => verifyPassword(input.password.slice(0, 1000), person?.passwordHash))
  if (!isRight || !person) {
    logEvent('warn', 'sign-in.refused', { person: person?.id, client: input.client })
    throw new Refusal('unauthenticated', 'The e-mail address or the password is wrong.')
  }
  await log({ tx: db(), actor: { kind: 'person', id: person.id } }, 'member.sign-in')
  return { id: person.id, epoch: person.sessionEpoch }
}

/** Null once the member has been removed or their password has changed. */
export function memberOfTicket({ id, epoch }: Ticket): Promise<Member | null> {
  return db().person.findFirst({
    where: { id, sessionEpoch: epoch, removedAt: null },
    select: { id: true, name: true, email: true, isAdmin: true },
  })
}
