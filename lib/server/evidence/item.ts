import { z } from 'zod'
import { type EvidenceKind, headingOf, type Item, type Part } from '../../domain/evidence/item'
import { inReplyOrder, readSubject, type Threading } from '../../domain/evidence/threads'
import { indexBy } from '../../domain/index-by'
import { reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { Evidence } from '../db/generated/client'
import { fromJson } from '../db/installation'
import type { Scope } from '../scope'
import { describePage } from './printing'

export const evidenceRef = z.strictObject({ ruleset: z.string(), evidence: reference })

export const WITHOUT_ORIGINAL = { original: true, threading: true } as const

/** The items that are read together, in the order of their dates. */
export interface Thread {
  id: string
  heading: string
  items: Item[]
}

export function toItem(row: Omit<Evidence, 'original' | 'threading'>): Item {
  const { rulesetId: _ruleset, salt: _salt, digest: _digest, key: _key, serial: _serial, ...rest } = row
  const { filedBy: _by, filedAt: _at, kind, parts, redactedAt, ...fields } = rest
  const isRedacted = redactedAt !== null
  return { ...fields, kind: kind as EvidenceKind, parts: fromJson<Part[] | null>(parts), isRedacted }
}

export async function loadItem({ tx, rulesetId }: Scope, id: string): Promise<Item> {
  const row = await tx.evidence.findFirst({ where: { rulesetId, id }, omit: WITHOUT_ORIGINAL })
  if (!row) throw new Refusal('not-found', msg('evidence.rulesetHoldsNo'))
  return toItem(row)
}

export async function loadThreads(scope: Scope, threadIds: string[]): Promise<Thread[]> {
  const rows = await scope.tx.evidence.findMany({
    where: { rulesetId: scope.rulesetId, threadId: { in: threadIds } },
    omit: { original: true },
    orderBy: [{ date: 'asc' }, { serial: 'asc' }],
  })
  const attached = indexBy(rows, ({ kind, parentId }) => [kind === 'attachment' ? parentId : null])
  const heads = rows
    .filter(({ kind }) => kind !== 'attachment')
    .map((row) => ({ id: row.id, answers: [], ...fromJson<Threading | null>(row.threading), row }))
  const ordered = inReplyOrder(heads).flatMap(({ row }) => [row, ...(attached.get(row.id) ?? [])])
  const allItems = ordered.map(({ threading: _threading, ...row }) => toItem(row))
  const threads: Thread[] = []
  for (const [id, items] of indexBy(allItems, (item) => [item.threadId]))
    threads.push({ id, heading: await headingIn(scope, items[0] as Item), items })
  return threads
}

export async function headingIn(scope: Scope, item: Item): Promise<string> {
  if (item.kind === 'page') return describePage(scope, item)
  return headingOf(item.kind === 'mail' ? { ...item, title: readSubject(item.title).bare } : item)
}
