import { indexBy } from '@/lib/domain/index-by'
import { firstOffered } from '@/lib/domain/messages/languages'
import { DEFAULT_LANGUAGE, inLocale } from '@/lib/domain/messages/locale'
import { describeNotification, type NotificationKind } from '../../domain/inbox'
import { t } from '../../domain/messages/message'
import { actorId, type Role } from '../../domain/permissions'
import { loadNames } from '../names'
import type { Scope } from '../scope'
import type { Letter } from './outbox'
import { queueMail } from './outbox'

/** Tells these members, less the actor and anyone who has left the ruleset. A mail holds a link, and no private text. */
export async function notify(
  scope: Scope,
  kind: NotificationKind,
  number: number,
  people: string[],
  evidence?: string,
): Promise<void> {
  const { tx, rulesetId, view, now } = scope
  const actor = actorId(scope.actor)
  const members = await tx.person.findMany({
    where: { id: { in: people, not: actor }, removedAt: null, memberships: { some: { rulesetId } } },
    select: { id: true, email: true, wantsMail: true, isSample: true, locale: true },
  })
  if (members.length === 0) return
  await tx.notification.createMany({
    data: members.map(({ id }) => ({ personId: id, rulesetId, kind, actor, number, evidence, at: now })),
  })

  const nameOf = await loadNames(tx)
  const write = (): Letter => {
    const { text, path } = describeNotification(kind, view.slug, nameOf(actor), number, {
      evidence: evidence ?? '',
      prefix: view.prefix,
    })
    return { subject: `[${view.settings.title}] ${text}`, text: `${text}.`, path, footer: t('inbox.youCanTurn') }
  }
  const recipients = members.filter(({ wantsMail, isSample }) => wantsMail && !isSample)
  for (const [locale, readers] of indexBy(recipients, (member) => [firstOffered([member.locale]) ?? DEFAULT_LANGUAGE]))
    await queueMail(
      tx,
      readers.map(({ email }) => email),
      inLocale(locale, write),
    )
}

/** The ids of those who hold any of the roles, by name. */
export async function membersWith({ tx, rulesetId }: Scope, ...roles: Role[]): Promise<string[]> {
  const people = await tx.person.findMany({
    where: { memberships: { some: { rulesetId, role: { in: roles } } } },
    select: { id: true },
    orderBy: { name: 'asc' },
  })
  return people.map(({ id }) => id)
}

/** Marks the calls to act on a proposal as read, once they ask for nothing: one member's, or everyone's. */
export async function endCalls(
  { tx, rulesetId, now }: Scope,
  kinds: NotificationKind[],
  number: number,
  personId?: string,
): Promise<void> {
  await tx.notification.updateMany({
    where: { rulesetId, kind: { in: kinds }, number, personId, readAt: null },
    data: { readAt: now },
  })
}
