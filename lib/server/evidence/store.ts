import { createHash, randomUUID } from 'node:crypto'
import type { EvidenceKind, Item } from '../../domain/evidence/item'
import type { Threading } from '../../domain/evidence/threads'
import { actorId } from '../../domain/permissions'
import { asJson } from '../db/installation'
import { saltedDigest } from '../digest'
import { loadRedactors, withoutRedacted } from '../redacted-names/redactor'
import type { Scope } from '../scope'

/** Rows in one statement, which can have only so many parameters. */
const BATCH = 200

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
    original: new Uint8Array(original),
    size: original.length,
    parts: parts ? asJson(parts) : undefined,
    threading: threading && asJson(threading),
    redactedAt: redacted[index] === named[index] ? null : now,
    filedBy: actorId(actor),
    filedAt: now,
  }))
  for (let from = 0; from < rows.length; from += BATCH)
    await tx.evidence.createMany({ data: rows.slice(from, from + BATCH) })
  return rows.map(({ id }) => id)
}
