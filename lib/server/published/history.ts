import type { Statement } from '../../domain/ledger/entry'
import { masked } from '../../domain/ledger/masks'
import type { Ruling, View } from '../../domain/ledger/view'
import type { Content } from '../../domain/rulings/content'
import { db, fromJson } from '../db/installation'
import { decisionReader, type PublicDecision } from './decisions'

export interface HistoryEvent {
  sequence: number
  recordedAt: string
  reason: string
  /** Null where the council reaffirmed the ruling and changed nothing. */
  revision: { number: number; content: Content } | null
  /** Null where it was adopted from an existing archive. */
  decision: PublicDecision | null
}

/** Everything that happened to a ruling, oldest first. */
export async function rulingHistory(view: View, ruling: Ruling): Promise<HistoryEvent[]> {
  const revisions = await db().revision.findMany({ where: { rulingId: ruling.id } })
  // An import's entry names thousands of revisions, which this has no use for.
  const entries = await db().$queryRaw<{ sequence: number; recordedAt: Date; statement: Statement }[]>`
    SELECT e."sequence", e."recordedAt", e."body" - 'revisions' - 'register' - 'builder' - 'reaffirmed' AS "statement"
    FROM "LedgerEntry" e JOIN "Ruleset" r ON r."id" = e."rulesetId"
    WHERE r."slug" = ${view.slug} AND e."sequence" = ANY(${ruling.entries}::int[])
    ORDER BY e."sequence"`
  const describe = await decisionReader(
    view,
    entries.map(({ statement }) => statement.decision),
  )

  return entries.map(({ sequence, recordedAt, statement }) => {
    const { reason, decision } = masked(statement, view.masks, sequence)
    const revision = revisions.find((row) => row.sequence === sequence)
    return {
      sequence,
      recordedAt: recordedAt.toISOString(),
      reason,
      revision: revision
        ? {
            number: revision.number,
            content: masked(fromJson<Content>(revision.content), view.masks, sequence, ruling.id),
          }
        : null,
      decision: describe(decision),
    }
  })
}
