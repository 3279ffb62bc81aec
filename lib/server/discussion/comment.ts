import { mentionedIn } from '../../domain/inbox'
import { msg } from '../../domain/messages/message'
import { actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import type { Comment, Proposal } from '../db/generated/client'
import { saltedDigest } from '../digest'
import { loadNames } from '../names'
import { membersWith, notify } from '../notifications/notify'
import { refuseRedactedNames } from '../redacted-names/guard'
import type { Scope } from '../scope'

export const MAX_COMMENT = 10_000

type Extras = Partial<Pick<Comment, 'parentId' | 'changeKey' | 'field' | 'quote' | 'isStruck' | 'suggestion'>> & {
  isObjection?: boolean
}

/** Stores a comment, and tells those it mentions, the authors, and whoever wrote in its thread. */
export async function storeComment(
  scope: Scope,
  proposal: Proposal,
  text: string,
  { isObjection, ...extras }: Extras = {},
): Promise<Comment> {
  const { tx, actor, rulesetId, now } = scope
  const { parentId, suggestion } = extras
  // The system only repeats what a draft says.
  if (actor.kind !== 'system') {
    await refuseRedactedNames(
      scope,
      { field: 'text', label: msg('proposal.whatYouWrote'), value: text },
      { field: 'passage.suggestion', label: msg('label.suggestedWording'), value: suggestion },
    )
  }
  const earlier = parentId
    ? await tx.comment.findMany({ where: { OR: [{ id: parentId }, { parentId }] }, select: { author: true } })
    : []
  const mentioned = text.includes('@') ? mentionedIn(text, await loadDiscussers(scope)) : []
  const following = [...proposal.authors, ...earlier.map(({ author }) => author)].filter(
    (id) => !mentioned.includes(id),
  )
  await notify(scope, 'mention', proposal.number, mentioned)
  await notify(scope, isObjection ? 'objection' : 'comment', proposal.number, following)

  return tx.comment.create({
    data: {
      rulesetId,
      proposalId: proposal.id,
      version: proposal.version,
      author: actorId(actor),
      text,
      ...saltedDigest(text),
      writtenAt: now,
      ...extras,
    },
  })
}

export async function loadDiscussers(scope: Scope): Promise<{ id: string; name: string }[]> {
  const nameOf = await loadNames(scope.tx)
  return (await membersWith(scope, 'archivist', 'council')).map((id) => ({ id, name: nameOf(id) }))
}

/** The first comment of the thread that this one is in. */
export async function loadThreadStart(scope: Scope, proposal: Proposal, id: string): Promise<Comment> {
  const comment = await scope.tx.comment.findFirst({ where: { id, proposalId: proposal.id } })
  if (!comment) throw new Refusal('not-found', msg('proposal.proposalNoSuch', { number: proposal.number }))
  return comment.parentId ? loadThreadStart(scope, proposal, comment.parentId) : comment
}
