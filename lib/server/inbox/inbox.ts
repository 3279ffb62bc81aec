import { z } from 'zod'
import { describeNotification, type NotificationKind } from '../../domain/inbox'
import { parseInput } from '../../domain/input'
import { type Page, pageOf } from '../../domain/paging'
import { type Actor, actorId, may } from '../../domain/permissions'
import { oneLine, shorten } from '../../domain/text'
import { db } from '../db/installation'
import { loadNames } from '../names'
import { describeProposals } from '../proposals/list-proposals'
import { loadScope, type Scope } from '../scope'

const KEPT = 600

export interface InboxItem {
  id: number
  text: string
  /** What the proposal or case is about. */
  subject: string
  path: string
  ruleset: string
  at: string
  isRead: boolean
}

/** The actor's latest notifications, from the rulesets that they still have a part in. */
export async function readInbox(actor: Actor, wanted?: unknown): Promise<Page<InboxItem>> {
  const tx = db()
  const rows = await tx.notification.findMany({
    where: ownOf(actor),
    include: { ruleset: { select: { slug: true } } },
    orderBy: { id: 'desc' },
    take: KEPT,
  })
  const [page, nameOf] = [pageOf(rows, wanted, 30), await loadNames(tx)]
  const items: InboxItem[] = []
  for (const { id, kind, number, at, readAt, ruleset, ...row } of page.items) {
    const scope = await loadScope(tx, actor, ruleset.slug)
    const { about, text, path } = describeNotification(
      kind as NotificationKind,
      ruleset.slug,
      nameOf(row.actor),
      number,
    )
    const subject = shorten(
      oneLine(await (about === 'case' ? caseSubject(scope, number) : proposalSubject(scope, number))),
      150,
    )
    items.push({
      id,
      text,
      subject,
      path,
      ruleset: scope.view.settings.title,
      at: at.toISOString(),
      isRead: readAt !== null,
    })
  }
  return { ...page, items }
}

async function caseSubject({ tx, rulesetId, rights, actor }: Scope, number: number): Promise<string> {
  const found = await tx.case.findUnique({ where: { rulesetId_number: { rulesetId, number } } })
  return found && (may(rights, 'read-evidence') || found.openedBy === actorId(actor)) ? found.question : ''
}

async function proposalSubject(scope: Scope, number: number): Promise<string> {
  if (!may(scope.rights, 'read-proposals')) return ''
  const [row] = await describeProposals(
    scope,
    await scope.tx.proposal.findMany({ where: { rulesetId: scope.rulesetId, number } }),
  )
  return row?.subject || (row?.heading ?? '')
}

function ownOf(actor: Actor): { personId: string; ruleset: { memberships: { some: { personId: string } } } } {
  const personId = actorId(actor)
  return { personId, ruleset: { memberships: { some: { personId } } } }
}

export async function countUnread(actor: Actor): Promise<number> {
  return db().notification.count({ where: { ...ownOf(actor), readAt: null } })
}

const readSchema = z.strictObject({ from: z.int32().default(0), until: z.int32() })

/** Marks the actor's notifications in this range of ids as read. */
export async function markRead(actor: Actor, input: z.input<typeof readSchema>): Promise<void> {
  const { from, until } = parseInput(readSchema, input)
  await db().notification.updateMany({
    where: { personId: actorId(actor), id: { gte: from, lte: until }, readAt: null },
    data: { readAt: new Date() },
  })
}
