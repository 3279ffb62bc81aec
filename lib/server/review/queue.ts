import type { Change } from '../../domain/council/change'
import { causeKey } from '../../domain/ledger/review-cause'
import { changesLinksAlone } from '../../domain/ledger/ruling'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { allFlags, type Flag } from '../../domain/review/flags'
import { fromJson } from '../db/installation'
import { OPEN_STATES } from '../proposals/proposal'
import { refuseRedactedNames } from '../redacted-names/guard'
import type { Scope } from '../scope'

/** The open proposal that would settle each ruling's review, by the ruling's id. */
export async function loadPending({ tx, rulesetId, view }: Scope): Promise<Map<string, number>> {
  const rows = await tx.draftChange.findMany({
    where: {
      proposal: { rulesetId, state: { in: OPEN_STATES }, editorial: false },
      change: { path: ['ruling'], string_contains: '-' },
    },
    select: { change: true, proposal: { select: { number: true } } },
  })
  return new Map(
    rows.flatMap(({ change: stored, proposal }) => {
      const change = fromJson<Extract<Change, { ruling: string }>>(stored)
      const { content } = rulingIn(view, change.ruling)
      const isLinking =
        change.kind === 'amend' &&
        changesLinksAlone(content, change.wording) &&
        change.wording.links.length !== content.links.length
      return isLinking ? [] : [[change.ruling, proposal.number] as const]
    }),
  )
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

export async function storeDismissals(scope: Scope, by: string, flags: Flag[], reason: string): Promise<void> {
  const { tx, rulesetId, view, now } = scope
  await refuseRedactedNames(scope, { field: 'reason', label: msg('label.reason'), value: reason })
  const fields = { sequence: view.sequence, reason, dismissedBy: by, dismissedAt: now }
  for (const flag of flags) {
    const id = { rulesetId, ruling: flag.ruling.id, cause: causeKey(flag.cause) }
    await tx.dismissal.upsert({ where: { rulesetId_ruling_cause: id }, create: { ...id, ...fields }, update: fields })
  }
}
