import type { NewRelease, Statement } from '../../domain/ledger/entry'
import { describeCause } from '../../domain/ledger/review-cause'
import type { View } from '../../domain/ledger/view'
import { say } from '../../domain/messages/message'
import { type Page, pageOf } from '../../domain/paging'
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
  /** The translations that it published or took away, each by the id of its original. */
  translations: { id: string; language: string }[]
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
  const chosen = view.ledger.filter(
    ({ statement, sequence }) => (kinds?.includes(statement.kind) ?? true) && (sequences?.includes(sequence) ?? true),
  )
  const page = pageOf(chosen.reverse(), wanted, size)
  const describe = await decisionReader(view)

  const items = page.items.map(({ sequence, hash, recordedAt, statement, revisions, errata }): LedgerEvent => {
    const { kind, reason, reaffirmed = [], confirmed = [], decision, release = null } = statement
    // An older entry's reason is a sentence that has its causes in it already.
    const causes = typeof reason === 'string' ? [] : confirmed.map(({ cause }) => describeCause(cause))
    const rulings = [...[...revisions, ...confirmed].map(({ ruling }) => ruling), ...reaffirmed]
    return {
      sequence,
      hash,
      recordedAt,
      kind,
      reason: [say(reason), ...causes].join(' '),
      rulings: [...new Set(rulings)],
      errata: errata.map(({ id }) => id),
      translations: statement.translations?.map(({ id, language }) => ({ id, language })) ?? [],
      decision: describe(decision),
      release,
    }
  })
  return { ...page, items }
}
