import type { EntryBody, NewRelease, Statement } from '../../domain/ledger/entry'
import { masked } from '../../domain/ledger/masks'
import { describeCause } from '../../domain/ledger/review-cause'
import type { View } from '../../domain/ledger/view'
import { say } from '../../domain/messages/message'
import { type Page, pageOf } from '../../domain/paging'
import { db } from '../db/installation'
import { decisionReader, type PublicDecision } from './decisions'

/** An entry as readers see it. */
export interface LedgerEvent {
  sequence: number
  hash: string
  recordedAt: string
  kind: Statement['kind']
  reason: string
  /** The ids of the rulings that it published, revised, reaffirmed or put under review, and of its errata. */
  rulings: string[]
  errata: string[]
  decision: PublicDecision | null
  release: NewRelease | null
}

interface Wanted {
  kinds?: readonly Statement['kind'][]
  sequences?: readonly number[]
  page?: unknown
  size: number
}

/** Gives one page of the ledger, newest first. */
export async function readLedger(
  view: View,
  { kinds, sequences, page: wanted, size }: Wanted,
): Promise<Page<LedgerEvent>> {
  const all = await db().$queryRaw<{ sequence: number; kind: Statement['kind'] }[]>`
    SELECT e."sequence", e."body"->>'kind' AS "kind" FROM "LedgerEntry" e JOIN "Ruleset" r ON r."id" = e."rulesetId"
    WHERE r."slug" = ${view.slug} AND e."sequence" <= ${view.sequence} ORDER BY e."sequence" DESC`
  const chosen = all.filter(
    ({ kind, sequence }) => (kinds?.includes(kind) ?? true) && (sequences?.includes(sequence) ?? true),
  )
  const page = pageOf(chosen, wanted, size)
  const rows = await db().$queryRaw<{ sequence: number; hash: string; recordedAt: Date; body: EntryBody }[]>`
    SELECT e."sequence", e."hash", e."recordedAt", e."body" - 'register' - 'filings' - 'pack' - 'builder' AS "body"
    FROM "LedgerEntry" e JOIN "Ruleset" r ON r."id" = e."rulesetId"
    WHERE r."slug" = ${view.slug} AND e."sequence" = ANY(${page.items.map(({ sequence }) => sequence)}::int[])
    ORDER BY e."sequence" DESC`
  const decisions = rows.map(({ body }) => body.decision)
  const describe = await decisionReader(view, decisions)

  const items = rows.map(({ sequence, hash, recordedAt, body }): LedgerEvent => {
    const shown = masked(body, view.masks, sequence)
    const { kind, reason, revisions, errata, reaffirmed = [], confirmed = [], decision, release = null } = shown
    // An older entry's reason is a sentence that has its causes in it already.
    const causes = typeof reason === 'string' ? [] : confirmed.map(({ cause }) => describeCause(cause))
    const rulings = [...[...revisions, ...confirmed].map(({ ruling }) => ruling), ...reaffirmed]
    return {
      sequence,
      hash,
      recordedAt: recordedAt.toISOString(),
      kind,
      reason: [say(reason), ...causes].join(' '),
      rulings: [...new Set(rulings)],
      errata: errata.map(({ id }) => id),
      decision: describe(decision),
      release,
    }
  })
  return { ...page, items }
}
