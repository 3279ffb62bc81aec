// Members' accounts at sign-in providers. An address never links one: a provider may hand out any address it likes.

import { z } from 'zod'
import { parseInput, reference } from '@/lib/domain/input'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { oneLine, shorten } from '@/lib/domain/text'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import type { Identity } from '../db/generated/client'
import type { Db } from '../db/installation'
import { db, transaction } from '../db/installation'
import { logEvent } from '../logging'
import { lockInstallation } from '../scope'
import { loadSelf } from './person'
import type { Ticket } from './sign-in'
import { startSession } from './sign-in'

/** An account whose owner has just proved to the provider that it is theirs. */
export interface ProvenAccount {
  issuer: string
  subject: string
  label: string
}

/** Starts a session for the member who has linked this account. Anyone else is refused. */
export async function signInWithAccount({ issuer, subject }: ProvenAccount, device: string): Promise<Ticket> {
  const identity = await db().identity.findFirst({
    where: { issuer, subject, person: { removedAt: null } },
    include: { person: true },
  })
  if (identity) return startSession(identity.person, device, identity.id)
  logEvent('warn', 'sign-in.refused', { issuer })
  throw new Refusal('unauthenticated', msg('provider.notLinked'))
}

/** Lets the signed-in member sign in with this account from now on. The caller has asked them for `requireProof`. */
export async function linkAccount(actor: Actor, account: ProvenAccount): Promise<void> {
  await transaction(async (tx) => {
    await lockInstallation(tx)
    const { id } = await loadSelf(tx, actor)
    await storeIdentity(tx, id, account)
    await log({ tx, actor }, 'member.link-account', { issuer: account.issuer })
  })
}

/** Call it under the installation's lock. */
export async function storeIdentity(
  tx: Db,
  personId: string,
  { issuer, subject, label }: ProvenAccount,
): Promise<void> {
  const linked = await tx.identity.findUnique({ where: { issuer_subject: { issuer, subject } } })
  if (linked && linked.personId !== personId) throw new Refusal('conflict', msg('provider.linkedToAnother'))
  if (!linked) await tx.identity.create({ data: { issuer, subject, personId, label: shorten(oneLine(label), 100) } })
}

export async function listAccounts(actor: Actor): Promise<{ identities: Identity[]; hasPassword: boolean }> {
  const { id: personId, passwordHash } = await loadSelf(db(), actor)
  return {
    identities: await db().identity.findMany({ where: { personId }, orderBy: { linkedAt: 'asc' } }),
    hasPassword: passwordHash !== '',
  }
}

const schema = z.strictObject({ identity: reference })

/** Unlinks one of the member's accounts, and ends the sessions that began with it. Their last way to sign in stays. */
export async function unlinkAccount(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { identity: id } = parseInput(schema, input)
  await transaction(async (tx) => {
    await lockInstallation(tx)
    const { id: personId, passwordHash } = await loadSelf(tx, actor)
    const { count } = await tx.identity.deleteMany({ where: { id, personId } })
    if (count === 0) return
    if (!passwordHash && (await tx.identity.count({ where: { personId } })) === 0)
      throw new Refusal('conflict', msg('provider.lastWayIn'))
    await log({ tx, actor }, 'member.unlink-account')
  })
}
