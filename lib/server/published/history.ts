import { entryAt } from '../../domain/ledger/rewind'
import type { AppliedEntry, Ruling, View } from '../../domain/ledger/view'
import { say } from '../../domain/messages/message'
import type { Content } from '../../domain/rulings/content'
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

/** Gives the event that published a ruling's latest revision. A house rule has none. */
export async function latestRevisionEvent(view: View, ruling: Ruling): Promise<HistoryEvent | undefined> {
  const entry = ruling.entries.includes(ruling.revisedIn) && entryAt(view, ruling.revisedIn)
  if (!entry) return undefined
  return eventOf(entry, { number: ruling.revision, content: ruling.content }, await decisionReader(view))
}

/** Gives everything that happened to a ruling, oldest first. */
export async function rulingHistory(view: View, ruling: Ruling): Promise<HistoryEvent[]> {
  const describe = await decisionReader(view)
  return ruling.entries
    .flatMap((sequence) => entryAt(view, sequence) ?? [])
    .map((entry) => {
      const revision = entry.revisions.find((published) => published.ruling === ruling.id)
      return eventOf(entry, revision ? { number: revision.number, content: revision.content } : null, describe)
    })
}

function eventOf(
  { sequence, recordedAt, statement }: AppliedEntry,
  revision: HistoryEvent['revision'],
  describe: Awaited<ReturnType<typeof decisionReader>>,
): HistoryEvent {
  return { sequence, recordedAt, reason: say(statement.reason), revision, decision: describe(statement.decision) }
}
