import { LRUCache } from 'lru-cache'
import type { Statement } from '../../domain/ledger/entry'
import { masked } from '../../domain/ledger/masks'
import type { Ruling, View } from '../../domain/ledger/view'
import { say } from '../../domain/messages/message'
import type { Content } from '../../domain/rulings/content'
import { db, fromJson } from '../db/installation'
import { unlessAway } from './current'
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

interface StoredEntry {
  sequence: number
  recordedAt: Date
  statement: Pick<Statement, 'reason' | 'decision'>
}

/** Stored entries never change. Most rulings come from a few imports, whose entries are large and slow to read. */
const storedEntries = new LRUCache<string, StoredEntry>({ max: 500 })

/** Gives the event that published a ruling's latest revision. A house rule has none, nor has any during an outage. */
export async function latestRevisionEvent(view: View, ruling: Ruling): Promise<HistoryEvent | undefined> {
  const { revisedIn: sequence, recordedAt, revision: number, content } = ruling
  if (!ruling.entries.includes(sequence)) return undefined
  return unlessAway(async () => {
    // The time is in the key because a ruleset can be removed, and another take its address.
    const key = `${view.slug} ${sequence} ${recordedAt}`
    const entry = storedEntries.get(key) ?? (await loadEntries(view, [sequence]))[0]
    if (!entry) return undefined
    storedEntries.set(key, entry)
    const { reason, decision } = masked(entry.statement, view.masks, sequence)
    const decided = decision ? (await decisionReader(view, [decision]))(decision) : null
    return { sequence, recordedAt, reason: say(reason), revision: { number, content }, decision: decided }
  })
}

function loadEntries({ slug }: View, sequences: number[]): Promise<StoredEntry[]> {
  return db().$queryRaw`
    SELECT e."sequence", e."recordedAt",
      jsonb_build_object('reason', e."body"->'reason', 'decision', e."body"->'decision') AS "statement"
    FROM "LedgerEntry" e JOIN "Ruleset" r ON r."id" = e."rulesetId"
    WHERE r."slug" = ${slug} AND e."sequence" = ANY(${sequences}::int[])
    ORDER BY e."sequence"`
}

/** Gives everything that happened to a ruling, oldest first. */
export async function rulingHistory(view: View, ruling: Ruling): Promise<HistoryEvent[]> {
  const revisions = await db().revision.findMany({ where: { rulingId: ruling.id } })
  const entries = await loadEntries(view, ruling.entries)
  const decisions = entries.map(({ statement }) => statement.decision)
  const describe = await decisionReader(view, decisions)

  return entries.map(({ sequence, recordedAt, statement }) => {
    const { reason, decision } = masked(statement, view.masks, sequence)
    const revision = revisions.find((row) => row.sequence === sequence)
    return {
      sequence,
      recordedAt: recordedAt.toISOString(),
      reason: say(reason),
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
