import { z } from 'zod'
import { DAY_MS } from '../../domain/dates/days'
import { parseInput, reference } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import type { Person, Session } from '../db/generated/client'
import { type Db, db, transaction } from '../db/installation'
import { loadSelf } from './person'

/** A session ends when it has not been used for this long. */
export const SESSION_MS = 30 * DAY_MS

/** The member's sessions that still work, the last used first. */
export async function listSessions(actor: Actor): Promise<Session[]> {
  const { id: personId } = await loadSelf(db(), actor)
  return db().session.findMany({
    where: { personId, lastSeenAt: { gt: new Date(Date.now() - SESSION_MS) } },
    orderBy: { lastSeenAt: 'desc' },
  })
}

const schema = z.strictObject({ session: reference.nullable() })

/** Ends one of the member's own sessions or, with null, all of them. Its cookie then opens nothing, wherever it was copied. */
export async function endSession(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { session } = parseInput(schema, input)
  await transaction(async (tx) => {
    const { id: personId } = await loadSelf(tx, actor)
    if (session) await tx.session.deleteMany({ where: { id: session, personId } })
    else await endAllSessions(tx, personId)
    await log({ tx, actor }, 'member.sign-out', { everywhere: !session })
  })
}

/** Ends every session of a person, and writes `data` with it. The new epoch ends cookies that have no session row. */
export async function endAllSessions(
  tx: Db,
  personId: string,
  data: Partial<Pick<Person, 'passwordHash' | 'removedAt'>> = {},
): Promise<Person> {
  await tx.session.deleteMany({ where: { personId } })
  return tx.person.update({ where: { id: personId }, data: { ...data, sessionEpoch: { increment: 1 } } })
}
