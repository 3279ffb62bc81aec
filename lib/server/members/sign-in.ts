import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { Person } from '../db/generated/client'
import { db } from '../db/installation'
import { explain } from '../failure'
import { logEvent } from '../logging'
import { knownEmailSchema, verifyPassword } from './credentials'
import { SESSION_MS } from './sessions'
import { throttled } from './throttle'

/** What a session cookie holds. */
export interface Ticket {
  id: string
  epoch: number
  /** A cookie from before sessions were stored has none. */
  session?: string
}

export interface Member {
  id: string
  name: string
  email: string
  isAdmin: boolean
  /** The one that they chose, if any. */
  locale: string | null
}

/** How often a session's last use is written down. */
const SEEN_MS = 60 * 60_000

/**
 * Checks a password and starts a session. `client` is the network address. The tightest limit is per account and
 * address, so a stranger locks nobody out.
 */
export async function signIn(input: {
  email: string
  password: string
  client: string
  device?: string
}): Promise<Ticket> {
  const email = knownEmailSchema.safeParse(input.email).data ?? ''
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
    throw new Refusal('unauthenticated', msg('members.wrongSignIn'))
  }
  return startSession(person, input.device ?? '')
}

/** Starts a session for a member who has proved who they are. `identityId` is the provider's account that they used. */
export async function startSession(person: Person, device: string, identityId?: string): Promise<Ticket> {
  await log({ tx: db(), actor: { kind: 'person', id: person.id } }, 'member.sign-in')
  await db().session.deleteMany({ where: { lastSeenAt: { lte: new Date(Date.now() - SESSION_MS) } } })
  const session = await db().session.create({ data: { personId: person.id, device, identityId } })
  return { id: person.id, epoch: person.sessionEpoch, session: session.id }
}

/** Gives a ticket's member, or null if the session has ended, the member is removed or the password has changed. */
export async function memberOfTicket({ id, epoch, session }: Ticket): Promise<Member | null> {
  // Prisma ignores a condition whose value is undefined, so such a ticket would pass for any member, or for ever.
  if (typeof id !== 'string' || !Number.isInteger(epoch)) return null
  const now = Date.now()
  if (session) {
    const row = await db().session.findFirst({ where: { id: session, personId: id } })
    const idle = now - Number(row?.lastSeenAt ?? 0)
    if (idle > SESSION_MS) return null
    // A full disk must not sign anyone out.
    if (idle > SEEN_MS)
      await db()
        .session.updateMany({ where: { id: session }, data: { lastSeenAt: new Date(now) } })
        .catch(explain)
  }
  return db().person.findFirst({
    where: { id, sessionEpoch: epoch, removedAt: null },
    select: { id: true, name: true, email: true, isAdmin: true, locale: true },
  })
}
