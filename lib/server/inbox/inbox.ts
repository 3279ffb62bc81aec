import { z } from 'zod'
import { t } from '@/lib/domain/messages/message'
import { headline } from '@/lib/domain/rulings/content'
import { describeNotification, type NotificationKind } from '../../domain/inbox'
import { parseInput } from '../../domain/input'
import { type Page, pageOf } from '../../domain/paging'
import { type Actor, actorId, may } from '../../domain/permissions'
import { oneLine, shorten } from '../../domain/text'
import { db } from '../db/installation'
import { loadNames } from '../names'
import { describeProposals } from '../proposals/list-proposals'
import { LIST_SIZE, loadScope, type Scope } from '../scope'

const MAX_LISTED = 600
const MAX_SUBJECT_LENGTH = 150

export interface InboxItem {
  id: number
  text: string
  /** What the proposal, case or ruling is about. */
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
    where: addressedTo(actor),
    include: { ruleset: { select: { slug: true } } },
    orderBy: { id: 'desc' },
    take: MAX_LISTED,
  })
  const page = pageOf(rows, wanted, LIST_SIZE)
  const nameOf = await loadNames(tx)
  const items: InboxItem[] = []
  for (const { id, kind, number, at, readAt, ruleset, ...row } of page.items) {
    const scope = await loadScope(tx, actor, ruleset.slug)
    const actorName = nameOf(row.actor)
    const reply = { evidence: row.evidence ?? '', prefix: scope.view.prefix }
    const { about, text, path } = describeNotification(kind as NotificationKind, ruleset.slug, actorName, number, reply)
    const fullSubject = await SUBJECTS[about](scope, number)
    const subject = shorten(oneLine(fullSubject), MAX_SUBJECT_LENGTH)
    items.push({
      id,
      text: kind === 'vote' && !(await isVoting(scope, number)) ? t('notification.voteOver', { number }) : text,
      subject,
      path,
      ruleset: scope.view.settings.title,
      at: at.toISOString(),
      isRead: readAt !== null,
    })
  }
  return { ...page, items }
}

const SUBJECTS = { case: caseSubject, proposal: proposalSubject, ruling: rulingSubject }

async function rulingSubject({ view }: Scope, number: number): Promise<string> {
  const ruling = view.rulings.get(`${view.prefix}-${number}`)
  return ruling ? headline(ruling.content) : ''
}

async function caseSubject({ tx, rulesetId, rights, actor }: Scope, number: number): Promise<string> {
  const found = await tx.case.findUnique({ where: { rulesetId_number: { rulesetId, number } } })
  return found && (may(rights, 'read-evidence') || found.openedBy === actorId(actor)) ? found.question : ''
}

async function proposalSubject(scope: Scope, number: number): Promise<string> {
  if (!may(scope.rights, 'read-proposals')) return ''
  const proposals = await scope.tx.proposal.findMany({ where: { rulesetId: scope.rulesetId, number } })
  const [row] = await describeProposals(scope, proposals)
  return row?.subject || (row?.heading ?? '')
}

async function isVoting({ tx, rulesetId }: Scope, number: number): Promise<boolean> {
  return (await tx.proposal.count({ where: { rulesetId, number, state: 'voting' } })) > 0
}

function addressedTo(actor: Actor): { personId: string; ruleset: { memberships: { some: { personId: string } } } } {
  const personId = actorId(actor)
  return { personId, ruleset: { memberships: { some: { personId } } } }
}

export async function countUnread(actor: Actor): Promise<number> {
  return db().notification.count({ where: { ...addressedTo(actor), readAt: null } })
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
