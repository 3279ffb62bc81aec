import { z } from 'zod'
import { currentLocale, DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { parseInput, requiredLine } from '../../domain/input'
import type { Role } from '../../domain/permissions'
import { log } from '../audit'
import type { AccessLink, LinkKind, Person } from '../db/generated/client'
import { type Db, db, transaction } from '../db/installation'
import { lockInstallation, lockRuleset } from '../scope'
import { loadRulesetView } from '../views/load-view'
import { emailSchema, hashPassword, knownEmailSchema, passwordSchema } from './credentials'
import type { ProvenAccount } from './identities'
import { storeIdentity } from './identities'
import { findLink, loadInvitations } from './links'
import { claimAddress } from './person'
import { refuseRedactedMemberName } from './public-name'
import { endAllSessions } from './sessions'
import { assignRoles } from './set-roles'

export interface LinkOffer {
  kind: LinkKind
  email: string | null
  /** The name of the member whom it reinstates, or whose password it resets. */
  name: string | null
  /** The link's own ruleset, by its title, and the roles there. */
  ruleset: string | null
  roles: Role[]
  isAdmin: boolean
  /** The rulesets and roles of every open invitation to its address, since any of them gives the roles of all. */
  grants: { ruleset: string; roles: Role[] }[]
}

/** Gives what a link offers, to anyone who holds it. */
export async function readLink(token: string): Promise<LinkOffer> {
  const link = await findLink(db(), token)
  const { kind, email, rulesetId, roles, personId } = link
  const links = kind === 'invitation' ? await loadInvitations(db(), email) : [link]
  const grants = []
  for (const { id, slug, roles } of await grantsOf(db(), links))
    grants.push({ id, roles, ruleset: (await loadRulesetView(db(), slug)).view.settings.title })
  const person = personId ? await db().person.findUnique({ where: { id: personId } }) : null
  return {
    kind,
    email,
    name: person?.name ?? null,
    ruleset: grants.find(({ id }) => id === rulesetId)?.ruleset ?? null,
    roles,
    isAdmin: links.some(({ isAdmin }) => isAdmin),
    grants: grants.map(({ ruleset, roles }) => ({ ruleset, roles })),
  }
}

async function grantsOf(tx: Db, links: AccessLink[]): Promise<{ id: string; slug: string; roles: Role[] }[]> {
  const ids = links.flatMap(({ rulesetId }) => rulesetId ?? [])
  const rulesets = await tx.ruleset.findMany({ where: { id: { in: ids } }, orderBy: { slug: 'asc' } })
  return rulesets.map(({ id, slug }) => ({
    id,
    slug,
    roles: [...new Set(links.flatMap(({ rulesetId, roles }) => (rulesetId === id ? roles : [])))],
  }))
}

const schema = z.object({ name: requiredLine('label.yourName', 80), email: emailSchema, password: passwordSchema })

/** Uses a link, once: it creates the first admin, admits an invited member, or sets a new password. */
export async function redeemLink(
  token: string,
  input: { name?: string; email?: string; password: string },
  { isSample = false } = {},
): Promise<{ id: string; email: string }> {
  const offer = await findLink(db(), token)
  const member = offer.personId ? await db().person.findUnique({ where: { id: offer.personId } }) : null
  const { name, email, password } = parseInput(offer.email ? schema.extend({ email: knownEmailSchema }) : schema, {
    name: member?.name ?? input.name,
    email: offer.email ?? input.email,
    password: input.password,
  })
  const passwordHash = await hashPassword(password)

  return transaction(async (tx) => {
    await lockInstallation(tx)
    const link = await findLink(tx, token)
    const { id } =
      link.kind === 'reset' && link.personId
        ? await endAllSessions(tx, link.personId, { passwordHash })
        : await admit(tx, link, { name, email, passwordHash, isSample })
    await tx.accessLink.deleteMany({ where: { id: link.id } })
    await log({ tx, actor: { kind: 'person', id } }, `member.${link.kind}`, { linkBy: link.createdBy })
    return { id, email }
  })
}

/** Gives the name that an invitation's member will have. It refuses any other kind of link. */
export async function nameForInvitation(token: string, name: string, tx = db()): Promise<string> {
  const { kind, personId } = await findLink(tx, token)
  if (kind !== 'invitation') throw new Refusal('invalid', msg('provider.onlyInvitations'))
  const member = personId ? await tx.person.findUnique({ where: { id: personId } }) : null
  return parseInput(schema.pick({ name: true }), { name: member?.name ?? name }).name
}

/** Uses an invitation, once, for a member who signs in at a provider and has no password. Their address is the invited one. */
export async function joinWithAccount(token: string, givenName: string, account: ProvenAccount): Promise<void> {
  await transaction(async (tx) => {
    await lockInstallation(tx)
    const name = await nameForInvitation(token, givenName, tx)
    const link = await findLink(tx, token)
    const { id } = await admit(tx, link, { name, email: link.email ?? '', passwordHash: '', isSample: false })
    await storeIdentity(tx, id, account)
    await tx.accessLink.deleteMany({ where: { id: link.id } })
    await log({ tx, actor: { kind: 'person', id } }, 'member.invitation', {
      linkBy: link.createdBy,
      issuer: account.issuer,
    })
  })
}

/**
 * Makes a new person, also where a removed member had the address, since their votes stay theirs. Only a link that was
 * made to reinstate them brings them back. It gives the roles of every open invitation to the address.
 */
async function admit(
  tx: Db,
  link: AccessLink,
  account: Pick<Person, 'name' | 'email' | 'passwordHash' | 'isSample'>,
): Promise<Person> {
  await claimAddress(tx, account.email, link.personId)
  const links = link.kind === 'invitation' ? await loadInvitations(tx, link.email) : [link]
  // They keep the language in which they read their invitation, so that their mail is in it too.
  const locale = currentLocale() === DEFAULT_LANGUAGE ? undefined : currentLocale()
  const data = { ...account, locale, isAdmin: links.some(({ isAdmin }) => isAdmin), removedAt: null }
  const person = link.personId
    ? await tx.person.update({ where: { id: link.personId }, data })
    : await tx.person.create({ data })
  for (const { slug, roles } of await grantsOf(tx, links))
    await assignRoles(await lockRuleset(tx, { kind: 'system' }, slug), person, roles)
  if (!link.personId) await refuseRedactedMemberName(tx, person.id, person.name)

  await tx.accessLink.deleteMany({
    where: { kind: 'invitation', OR: [{ email: account.email }, { personId: person.id }] },
  })
  if (person.isAdmin) await tx.accessLink.deleteMany({ where: { kind: 'setup' } })
  return person
}
