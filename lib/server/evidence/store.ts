import { createHash, randomUUID } from 'node:crypto'
import type { EvidenceKind, Item } from '../../domain/evidence/item'
import type { Threading } from '../../domain/evidence/threads'
import { actorId } from '../../domain/permissions'
import { batchesOf } from '../db/batches'
import { asJson } from '../db/installation'
import { insertWithValue, PIECE_BYTES, rawOf } from '../db/large-values'
import { saltedDigest } from '../digest'
import { reportProgress } from '../progress'
import { loadRedactors, withoutRedacted } from '../redacted-names/redactor'
import type { Scope } from '../scope'

export interface NewEvidence extends Partial<Omit<Item, 'size' | 'edits' | 'isRedacted' | 'isSplit'>> {
  kind: EvidenceKind
  original: Uint8Array
  key?: string
  threading?: Threading
}

export const NO_ORIGINAL = new Uint8Array()

export function keyOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256')).digest('hex')
}

/** The one way to store evidence. A name that was redacted before is taken out of it first. Gives the ids. */
export async function storeEvidence(
  { tx, actor, rulesetId, now, view }: Scope,
  items: NewEvidence[],
): Promise<string[]> {
  const named = items.map((item) => ({ id: randomUUID(), ...item }))
  const redacted = await withoutRedacted(named, await loadRedactors(tx, view.slug))
  const rows = redacted.map(({ original, parts, threading, ...item }, index) => ({
    threadId: item.id,
    ...item,
    ...saltedDigest(original),
    rulesetId,
    original: original as Uint8Array<ArrayBuffer>,
    size: original.length,
    parts: parts ? asJson(parts) : undefined,
    threading: threading && asJson(threading),
    redactedAt: redacted[index] === named[index] ? null : now,
    filedBy: actorId(actor),
    filedAt: now,
  }))
  let stored = 0
  for (const batch of batchesOf(rows, ({ size }) => size)) {
    reportProgress('storing', stored, rows.length)
    stored += batch.length
    const large = batch.find(({ size }) => size > PIECE_BYTES)
    if (large) await insertWithValue(rawOf(tx), { table: 'Evidence', column: 'original', row: large }, large.original)
    else await tx.evidence.createMany({ data: batch })
  }
  return rows.map(({ id }) => id)
}
