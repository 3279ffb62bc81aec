import { z } from 'zod'
import { parseInput, requiredLine } from '../../domain/input'
import type { Role } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import type { AccessLink, LinkKind, Person } from '../db/generated/client'
import { type Db, db, transaction } from '../installation'
import { loadView } from '../ledger/load-view'
import { lockInstallation } from '../scope'
import { emailSchema, hashPassword, passwordSchema } from './credentials'
import { findLink } from './links'

export interface LinkOffer {
  kind: LinkKind
  email: string | null
  ruleset: string | null
  roles: Role[]
  isAdmin: boolean
}

/** What a link offers. Whoever holds it may know. */
export async function readLink(token: string): Promise<LinkOffer> {
  const { kind, email, rulesetId, roles, isAdmin } = await findLink(db(), token)
  const row = rulesetId ? await db().ruleset.findUnique({ where: { id: rulesetId } }) : null
  return { kind, email, roles, isAdmin, ruleset: row && (await loadView(db(), row.slug)).view.settings.title }
}

const schema = z.object({ name: requiredLine('Your name', 80), email: emailSchema, password: passwordSchema })

/** Uses a link, once: it creates the first admin, admits an invited member, or sets a new password. */
export async function redeemLink(
  token: string,
  input: { name?: string; email?: string; password: string },
  { isSample = false } = {},
): Promise<{ id: string; email: string }> {
  const offer = await findLink(db(), token)
  const member = offer.personId ? await db().person.findUnique({ where: { id: offer.personId } }) : null
  const { name, email, password } = parseInput(schema, {
    name: member?.name ?? input.name,
    email: offer.email ?? input.email,
    password: input.password,
  })
  const passwordHash = await hashPassword(password)

  return transaction(async (tx) => {
    await lockInstallation(tx)
    const link = await findLink(tx, token)
    await tx.accessLink.delete({ where: { id: link.id } })
    const { id } = link.personId
      ? await tx.person.update({ where: { id: link.personId }, data: { passwordHash, sessionEpoch: { increment: 1 } } })
      : await admit(tx, link, { name, email, passwordHash, isSample })
    await log({ tx, actor: { kind: 'person', id } }, `member.${link.kind}`, { linkBy: link.createdBy })
    return { id, email }
  })
}

/** Someone who was removed comes back as the same person, so history keeps one name for them. */
async function admit(
  tx: Db,
  link: AccessLink,
  account: Pick<Person, 'name' | 'email' | 'passwordHash' | 'isSample'>,
): Promise<Person> {
  const known = await tx.person.findUnique({ where: { email: account.email } })
  if (known && (!known.removedAt || known.isSample)) throw invalid('email', `${account.email} has an account already.`)

  const data = { ...account, isAdmin: link.isAdmin, removedAt: null }
  const person = await tx.person.upsert({ where: { email: account.email }, create: data, update: data })
  const { rulesetId } = link
  if (rulesetId)
    await tx.membership.createMany({ data: link.roles.map((role) => ({ personId: person.id, rulesetId, role })) })
  if (link.isAdmin) await tx.accessLink.deleteMany({ where: { kind: 'setup' } })
  return person
}
