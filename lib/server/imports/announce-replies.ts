import type { Change } from '@/lib/domain/council/change'
import type { NotificationKind } from '@/lib/domain/inbox'
import { currentRulings } from '@/lib/domain/precedent/listings'
import { excerptsIn } from '@/lib/domain/rulings/content'
import { numberInId } from '@/lib/domain/rulings/ids'
import { fromJson } from '../db/installation'
import { excerptsOfChanges } from '../evidence/pins'
import type { PlannedMessage } from '../evidence/plan-mail'
import { membersWith, notify } from '../notifications/notify'
import { OPEN_STATES } from '../proposals/proposal'
import type { Scope } from '../scope'

/**
 * Tells the archivists of each current ruling and open proposal that cites a thread in which these messages are new.
 * A proposal's are those who wrote it, or else all. Call it once the messages are stored.
 */
export async function announceReplies(scope: Scope, messages: PlannedMessage[]): Promise<void> {
  const { tx, rulesetId, view } = scope
  const firstNew = new Map(messages.toReversed().map(({ threadId, evidence }) => [threadId, evidence]))
  const excerpts = await tx.excerpt.findMany({
    where: { rulesetId, evidence: { kind: { in: ['mail', 'attachment'] } } },
    select: { digest: true, evidence: { select: { threadId: true } } },
  })
  const replyTo = new Map(excerpts.map(({ digest, evidence }) => [digest, firstNew.get(evidence?.threadId ?? '')]))
  if (![...replyTo.values()].some(Boolean)) return
  const repliesTo = (digests: string[]): string[] => [
    ...new Set(digests.flatMap((digest) => replyTo.get(digest) ?? [])),
  ]

  const archivists = await membersWith(scope, 'archivist')
  const tell = async (kind: NotificationKind, number: number, evidence: string, people: string[]): Promise<void> => {
    // A lively thread would otherwise fill their inboxes.
    const unread = await tx.notification.findMany({
      where: { rulesetId, kind, number, readAt: null },
      select: { personId: true },
    })
    await notify(
      scope,
      kind,
      number,
      people.filter((id) => !unread.some(({ personId }) => personId === id)),
      evidence,
    )
  }
  for (const { id, content } of currentRulings(view))
    for (const reply of repliesTo(excerptsIn([content]))) await tell('rulingReply', numberInId(id), reply, archivists)
  const proposals = await tx.proposal.findMany({
    where: { rulesetId, state: { in: OPEN_STATES } },
    include: { changes: true },
  })
  for (const { number, authors, changes } of proposals) {
    const writers = archivists.filter((id) => authors.includes(id))
    for (const reply of repliesTo(excerptsOfChanges(changes.map(({ change }) => fromJson<Change>(change)))))
      await tell('draftReply', number, reply, writers.length > 0 ? writers : archivists)
  }
}
