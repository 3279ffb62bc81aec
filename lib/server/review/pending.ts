import { isEqual } from '../../domain/canonical-json'
import type { RulingChange } from '../../domain/council/change'
import { causeKey } from '../../domain/ledger/review-cause'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import type { Dismissal } from '../../domain/review/flags'
import { allFlags, type Flag } from '../../domain/review/flags'
import { pairKey } from '../../domain/review/overlaps/findings'
import { isBookkeeping } from '../../domain/rulings/bookkeeping'
import { wordingOf } from '../../domain/rulings/content'
import { fromJson } from '../db/installation'
import { OPEN_STATES } from '../proposals/proposal'
import { refuseRedactedNames } from '../redacted-names/guard'
import type { Scope } from '../scope'

/** The open proposal that would settle each ruling's review, by the ruling's id. */
export async function loadPending(scope: Scope): Promise<Map<string, number>> {
  const { view } = scope
  return new Map(
    (await loadOpenChanges(scope)).flatMap(({ change, proposal }) => {
      const { content } = rulingIn(view, change.ruling)
      // An amendment that changes nothing yet is still to be written.
      const isNoReview =
        change.kind === 'amend' &&
        isBookkeeping(wordingOf(content), change.wording) &&
        !isEqual(wordingOf(content), change.wording)
      return isNoReview ? [] : [[change.ruling, proposal] as const]
    }),
  )
}

/** The open proposal that links two rulings, by the pair's key. */
export async function loadPendingPairs(scope: Scope): Promise<Map<string, number>> {
  return new Map(
    (await loadOpenChanges(scope)).flatMap(({ change, proposal }) =>
      change.kind === 'amend'
        ? change.wording.links.map(({ ruling }) => [pairKey([change.ruling, ruling]), proposal] as const)
        : [],
    ),
  )
}

/** The changes to rulings in the open proposals that need a full vote. */
async function loadOpenChanges({ tx, rulesetId }: Scope): Promise<{ change: RulingChange; proposal: number }[]> {
  const rows = await tx.draftChange.findMany({
    where: {
      proposal: { rulesetId, state: { in: OPEN_STATES }, editorial: false },
      change: { path: ['ruling'], string_contains: '-' },
    },
    select: { change: true, proposal: { select: { number: true } } },
  })
  return rows.map(({ change, proposal }) => ({ change: fromJson<RulingChange>(change), proposal: proposal.number }))
}

/** A flag that stands, dismissed or not. */
export function requireFlag({ view }: Scope, id: string, key: string): Flag {
  const ruling = rulingIn(view, id)
  const flag = allFlags(view)
    .get(ruling)
    ?.find(({ cause }) => causeKey(cause) === key)
  if (!flag) throw new Refusal('conflict', msg('review.noSuchFlag', { id: ruling.id }))
  return flag
}

export async function dismissFlags(scope: Scope, flags: Flag[], reason: string): Promise<void> {
  await refuseRedactedNames(scope, { field: 'reason', label: msg('label.reason'), value: reason })
  for (const { ruling, cause } of flags)
    await storeDismissal(scope, { ruling: ruling.id, cause: causeKey(cause) }, reason)
}

export async function storeDismissal(scope: Scope, item: Omit<Dismissal, 'sequence'>, reason = ''): Promise<void> {
  const { tx, actor, rulesetId, view, now } = scope
  const id = { rulesetId, ...item }
  const fields = { sequence: view.sequence, reason, dismissedBy: actorId(actor), dismissedAt: now }
  await tx.dismissal.upsert({ where: { rulesetId_ruling_cause: id }, create: { ...id, ...fields }, update: fields })
}
