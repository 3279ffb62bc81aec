import { Refusal } from '../../domain/refusal'
import type { AccessLink, LinkKind, Prisma } from '../db/generated/client'
import { newSecret, sha256 } from '../digest'
import type { Db } from '../installation'

const HOURS: Record<LinkKind, number> = { setup: 24 * 7, invitation: 24 * 7, reset: 24 }

export interface IssuedLink {
  /** It holds the secret, which is shown once and stored only as a hash. */
  path: string
  expiresAt: string
}

export async function issueLink(
  tx: Db,
  data: Omit<Prisma.AccessLinkUncheckedCreateInput, 'tokenHash' | 'expiresAt'>,
): Promise<IssuedLink> {
  const token = newSecret()
  const expiresAt = new Date(Date.now() + HOURS[data.kind] * 3_600_000)
  await tx.accessLink.create({ data: { ...data, tokenHash: sha256(token), expiresAt } })
  return { path: `/join/${token}`, expiresAt: expiresAt.toISOString() }
}

export async function findLink(tx: Db, token: string): Promise<AccessLink> {
  const link = await tx.accessLink.findUnique({ where: { tokenHash: sha256(token) } })
  if (!link) throw new Refusal('not-found', 'This link has been used, replaced or revoked. Ask an admin for a new one.')
  if (link.expiresAt <= new Date()) throw new Refusal('not-found', 'This link has expired. Ask an admin for a new one.')
  return link
}
