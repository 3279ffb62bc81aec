import type { Choice } from '../../domain/ledger/council-decision'
import type { Comment, Proposal } from '../db/generated/client'
import type { NameOf } from '../names'
import type { Scope } from '../scope'

/** A comment, a vote, or a vote with its reason. */
export interface Remark {
  /** Null for a vote with no reason. */
  id: string | null
  /** The comment that began its thread, if it is a reply. */
  replyTo: string | null
  name: string
  at: string
  version: number
  text: string | null
  passage: { change: string; field: string; quote: string; isStruck: boolean; suggestion: string | null } | null
  resolvedBy: string | null
  vote: { choice: Choice; counts: boolean; meeting: { heldOn: string; minutes: string } | null } | null
}

/** Gives a proposal's comments and votes, oldest first. `counted` are the ids of the votes that count. */
export async function loadDiscussion(
  { tx }: Scope,
  proposal: Proposal,
  counted: number[],
  nameOf: NameOf,
): Promise<Remark[]> {
  const comments = await tx.comment.findMany({ where: { proposalId: proposal.id, vote: null } })
  const votes = await tx.vote.findMany({
    where: { version: { proposalId: proposal.id } },
    include: { comment: true, version: { select: { number: true } }, meeting: { include: { minutes: true } } },
    orderBy: { id: 'asc' },
  })
  const contentOf = (comment: Comment | null): Pick<Remark, 'id' | 'replyTo' | 'text' | 'passage' | 'resolvedBy'> => ({
    id: comment?.id ?? null,
    replyTo: comment?.parentId ?? null,
    text: comment?.text ?? null,
    passage: comment?.quote
      ? {
          change: comment.changeKey ?? '',
          field: comment.field ?? '',
          quote: comment.quote,
          isStruck: comment.isStruck,
          suggestion: comment.suggestion,
        }
      : null,
    resolvedBy: comment?.resolvedBy ? nameOf(comment.resolvedBy) : null,
  })

  const remarks: Remark[] = [
    ...comments.map((comment) => ({
      ...contentOf(comment),
      name: nameOf(comment.author),
      at: comment.writtenAt.toISOString(),
      version: comment.version,
      vote: null,
    })),
    ...votes.map(({ id, person, castAt, version, comment, choice, meeting }) => ({
      ...contentOf(comment),
      name: nameOf(person),
      at: castAt.toISOString(),
      version: version.number,
      vote: {
        choice,
        counts: counted.includes(id),
        meeting: meeting && { heldOn: meeting.heldOn, minutes: new TextDecoder().decode(meeting.minutes.original) },
      },
    })),
  ]
  return remarks.sort((a, b) => a.at.localeCompare(b.at))
}
