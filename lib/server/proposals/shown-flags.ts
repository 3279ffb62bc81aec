import { type Change, changesRuling } from '../../domain/council/change'
import type { Unseen } from '../../domain/ledger/council-decision'
import { causeKey } from '../../domain/ledger/review-cause'
import { type Flag, flagStamp } from '../../domain/review/flags'
import type { Proposal } from '../db/generated/client'
import { fromJson } from '../db/installation'
import type { Scope } from '../scope'
import { loadOpenFlags } from './open-flags'

/** The open flags of the rulings that these changes concern. */
export async function loadFlagsOn(scope: Scope, changes: Change[]): Promise<Flag[]> {
  const rulings = new Set(changes.filter(changesRuling).map((change) => change.ruling))
  if (rulings.size === 0) return []
  return [...(await loadOpenFlags(scope))].flatMap(([{ id }, flags]) => (rulings.has(id) ? flags : []))
}

/** The stamps of the flags that were open when a version was submitted, and so were before all of its voters. */
export async function loadShownFlags(scope: Scope, proposal: Proposal, number: number): Promise<string[]> {
  const { flags, sequence } = await scope.tx.proposalVersion.findUniqueOrThrow({
    where: { proposalId_number: { proposalId: proposal.id, number } },
    select: { flags: true, sequence: true },
  })
  if (flags) return fromJson(flags)
  // An older release kept no list, so this goes by when each cause was recorded.
  const open = [...(await loadOpenFlags(scope)).values()].flat()
  return open.filter(({ raised }) => raised.sequence <= sequence).map(flagStamp)
}

/** What came up after the latest version was submitted at `since`, and must outlast its decision. */
export async function loadUnseen(
  scope: Scope,
  proposal: Proposal,
  changes: Change[],
  since: number,
): Promise<Unseen | undefined> {
  const open = await loadFlagsOn(scope, changes)
  const shown = new Set(open.length > 0 ? await loadShownFlags(scope, proposal, proposal.version) : [])
  const flags = open
    .filter((flag) => !shown.has(flagStamp(flag)))
    .map(({ ruling, cause }) => ({ ruling: ruling.id, key: causeKey(cause) }))
  return flags.length > 0 || since < scope.view.sequence ? { since, flags } : undefined
}
