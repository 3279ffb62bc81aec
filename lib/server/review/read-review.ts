import { causeKey } from '../../domain/ledger/review-cause'
import type { Ruling, View } from '../../domain/ledger/view'
import type { Actor, Rights } from '../../domain/permissions'
import { allFlags, type Flag } from '../../domain/review/flags'
import { loadNames } from '../names'
import { loadOpenFlags } from '../proposals/open-flags'
import type { Scope } from '../scope'
import { type RulesetRef, readRuleset, slugOf } from '../scope'
import { loadPending } from './pending'

export interface Review {
  view: View
  rights: Rights
  /** In order of id. */
  flagged: Map<Ruling, Flag[]>
  /** The open proposal that would settle a ruling's review, by the ruling's id. */
  pending: Map<string, number>
  /** Those that would stand otherwise, the latest first. */
  dismissed: (Flag & { reason: string; by: string; at: string })[]
}

export async function readReview(actor: Actor, input: RulesetRef): Promise<Review> {
  return loadReview(await readRuleset(actor, slugOf(input), 'read-proposals'))
}

export async function loadReview(scope: Scope): Promise<Review> {
  const { tx, rulesetId, view, rights } = scope
  const flagged = await loadOpenFlags(scope)
  const nameOf = await loadNames(tx)
  const rows = await tx.dismissal.findMany({
    where: { rulesetId, ruling: { not: '' } },
    orderBy: [{ dismissedAt: 'desc' }, { ruling: 'asc' }],
  })
  const dismissed = rows.flatMap(({ ruling: id, cause, reason, dismissedBy, dismissedAt }) => {
    const ruling = view.rulings.get(id) as Ruling
    const flag = allFlags(view)
      .get(ruling)
      ?.find((candidate) => causeKey(candidate.cause) === cause && !flagged.get(ruling)?.includes(candidate))
    return flag ? { ...flag, reason, by: nameOf(dismissedBy), at: dismissedAt.toISOString() } : []
  })
  return { view, rights, flagged, pending: await loadPending(scope), dismissed }
}
