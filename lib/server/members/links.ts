import { firstOffered } from '@/lib/domain/messages/languages'
import { currentLocale, inLocale } from '@/lib/domain/messages/locale'
import { describeDate } from '../../domain/dates/describe-date'
import { msg, t } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { AccessLink, LinkKind, Prisma } from '../db/generated/client'
import type { Db } from '../db/installation'
import { newSecret, sha256 } from '../digest'
import { queueMail } from '../notifications/outbox'

const HOURS: Record<LinkKind, number> = { setup: 24 * 7, invitation: 24 * 7, reset: 24 }

export interface IssuedLink {
  /** It holds the secret, which is shown once. Only its hash is stored, and its mail until that is sent. */
  path: string
  expiresAt: string
  /** Whether it is also on its way by mail. */
  mailed: boolean
}

export async function issueLink(
  tx: Db,
  data: Omit<Prisma.AccessLinkUncheckedCreateInput, 'tokenHash' | 'expiresAt'>,
): Promise<IssuedLink> {
  const token = newSecret()
  const expiresAt = new Date(Date.now() + HOURS[data.kind] * 3_600_000)
  const { id: linkId } = await tx.accessLink.create({ data: { ...data, tokenHash: sha256(token), expiresAt } })
  const path = `/join/${token}`
  const person = data.personId ? await tx.person.findUnique({ where: { id: data.personId } }) : null
  // Someone who has chosen no language gets that of whoever asked for the link.
  const letter = inLocale(firstOffered([person?.locale]) ?? currentLocale(), () => ({
    subject: t('members.linkSubject', { kind: data.kind }),
    text: t('members.linkText', { kind: data.kind }),
    footer: t('members.linkWorksOnce', { date: describeDate(expiresAt.toISOString()) }),
  }))
  // The sample's members have made-up addresses.
  const recipients = data.email && !data.email.endsWith('@sample.example') ? [data.email] : []
  const mailed = data.kind !== 'setup' && (await queueMail(tx, recipients, { ...letter, path, linkId }))
  return { path, expiresAt: expiresAt.toISOString(), mailed }
}

export async function findLink(tx: Db, token: string): Promise<AccessLink> {
  const link = await tx.accessLink.findUnique({ where: { tokenHash: sha256(token) } })
  if (!link) throw new Refusal('not-found', msg('members.linkUsedReplaced'))
  if (link.expiresAt <= new Date()) throw new Refusal('not-found', msg('members.linkExpiredAsk'))
  return link
}

/** The invitations to an address that still work. */
export function loadInvitations(tx: Db, email: string | null): Promise<AccessLink[]> {
  return tx.accessLink.findMany({ where: { kind: 'invitation', email, expiresAt: { gt: new Date() } } })
}
