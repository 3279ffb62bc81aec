import { z } from 'zod'
import { parseInput, reference, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { db, transaction } from '../db/installation'
import { newSecret, sha256 } from '../digest'
import { loadSelf } from './person'

/** Makes an API token, which is shown once. It acts as its member, with whatever roles they hold at the time. */
export async function createToken(actor: Actor, input: { name: string }): Promise<{ id: string; token: string }> {
  const { name } = parseInput(z.strictObject({ name: requiredLine('label.tokensName', 80) }), input)
  const token = `lsk_${newSecret()}`
  return transaction(async (tx) => {
    const person = await loadSelf(tx, actor)
    const { id } = await tx.apiToken.create({ data: { personId: person.id, name, tokenHash: sha256(token) } })
    await log({ tx, actor }, 'token.create', { token: id })
    return { id, token }
  })
}

export async function revokeToken(actor: Actor, input: { id: string }): Promise<void> {
  const { id } = parseInput(z.strictObject({ id: reference }), input)
  await transaction(async (tx) => {
    const { count } = await tx.apiToken.deleteMany({ where: { id, personId: (await loadSelf(tx, actor)).id } })
    if (count === 0) throw new Refusal('not-found', msg('members.noSuchToken'))
    await log({ tx, actor }, 'token.revoke', { token: id })
  })
}

export async function listTokens(actor: Actor): Promise<{ id: string; name: string; createdAt: Date }[]> {
  return db().apiToken.findMany({
    where: { personId: (await loadSelf(db(), actor)).id },
    select: { id: true, name: true, createdAt: true },
    orderBy: { createdAt: 'desc' },
  })
}

export async function actorOfToken(token: string): Promise<Actor> {
  const row = await db().apiToken.findFirst({ where: { tokenHash: sha256(token), person: { removedAt: null } } })
  if (!row) throw new Refusal('unauthenticated', msg('members.apiTokenUnknown'))
  return { kind: 'person', id: row.personId }
}
