import { LRUCache } from 'lru-cache'
import { applyEntries, emptyView, type Past, type View } from '../../domain/ledger/view'
import type { Db } from '../db/installation'
import { loadEntries } from './load-view'

/** Each holds a whole ruleset in memory. */
const MAX_CACHED = 8

const recent = new LRUCache<string, Promise<View>>({ max: MAX_CACHED })

/** The hash of an entry of this ruleset. Before the first, it is empty. */
export async function hashAt(tx: Db, { slug }: View, sequence: number): Promise<string> {
  const entry = await tx.ledgerEntry.findFirst({ where: { ruleset: { slug }, sequence }, select: { hash: true } })
  return entry?.hash ?? ''
}

/** The ruleset as it stood at a sequence up to that of `latest`. Whatever has been redacted since is redacted in it. */
export async function viewAt(tx: Db, latest: View, sequence: number, past?: Past): Promise<View> {
  const redacted = [...latest.redactions.values()].reduce((last, at) => Math.max(last, at), latest.maskedAt)
  const hash = await hashAt(tx, latest, sequence)
  const key = JSON.stringify([latest.slug, hash, redacted, past?.query, past?.release?.withheldAt])
  const view = recent.get(key) ?? replay(tx, latest, sequence).then((folded) => ({ ...folded, past }))
  recent.set(key, view)
  return view.catch((error) => {
    recent.delete(key)
    throw error
  })
}

async function replay(tx: Db, latest: View, sequence: number): Promise<View> {
  if (sequence === latest.sequence) return latest
  const start = { ...emptyView(latest), masks: latest.masks, maskedAt: latest.maskedAt }
  // Before its founding a ruleset has nothing, but its pages still need a title.
  if (sequence === 0) return { ...start, settings: latest.settings }
  const { id } = await tx.ruleset.findUniqueOrThrow({ where: { slug: latest.slug }, select: { id: true } })
  return applyEntries(start, await loadEntries(tx, id, 0, sequence), latest.excerpts)
}
