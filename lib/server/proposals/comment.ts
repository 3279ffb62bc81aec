import { actorId } from '../../domain/permissions'
import type { Comment, Proposal } from '../db/generated/client'
import { saltedDigest } from '../digest'
import type { Scope } from '../scope'

export const MAX_COMMENT = 10_000

export function storeComment({ tx, actor, rulesetId, now }: Scope, proposal: Proposal, text: string): Promise<Comment> {
  return tx.comment.create({
    data: {
      rulesetId,
      proposalId: proposal.id,
      version: proposal.version,
      author: actorId(actor),
      text,
      ...saltedDigest(text),
      writtenAt: now,
    },
  })
}
