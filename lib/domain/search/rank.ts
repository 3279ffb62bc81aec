import type { Fields, Postings } from './postings'

/** A slot of the query, with its keys as numbers. */
export type Readings = [key: number, weight: number][]

export interface Ranked {
  /** Best first, without the long tail of those that share next to nothing with the query. */
  documents: number[]
  /** How much of the query the best one accounts for, from 0 to 1. */
  coverage: number
}

const TAIL = 0.3
const MAX_DOCUMENTS = 2 ** 22
const RERANKED = 30
/** Two words count as neighbours with this many keys between them. A word that names a term has two. */
const REACH = 4
const NEARNESS = [0.2, 0.08]

/** Used again by each query: new buffers for each have the whole heap collected far more often. */
let [scratch, sortable] = [new Float32Array(), new Float64Array()]

/**
 * A document scores, for each slot, the best of the readings that it has. `pool` says which documents are searched.
 * A key's rarity is judged among those, so that a filter gives what a ruleset of only those would.
 */
export function rank(
  slots: Readings[],
  { starts, documents, weights }: Postings,
  all: Fields[],
  pool: Uint8Array | null,
): Ranked {
  const size = pool ? pool.reduce((sum, member) => sum + member, 0) : all.length
  const rarityOf = (holders: number): number => Math.log(1 + (size - holders + 0.5) / (holders + 0.5))
  if (scratch.length < 2 * all.length) scratch = new Float32Array(2 * all.length)
  const [scores, best] = [scratch.subarray(0, all.length).fill(0), scratch.subarray(all.length, 2 * all.length)]
  const worth = slots.map((readings) => {
    const values = new Map<number, number>()
    best.fill(0)
    for (const [key, weight] of readings) {
      const [from, to] = [starts[key] as number, starts[key + 1] as number]
      let holders = pool ? 0 : to - from
      if (pool) for (let at = from; at < to; at++) holders += pool[documents[at] as number] as number
      if (holders === 0) continue
      const value = weight * rarityOf(holders)
      values.set(key, value)
      for (let at = from; at < to; at++) {
        const document = documents[at] as number
        const gain = value * (weights[at] as number) - (best[document] as number)
        if (gain <= 0) continue
        best[document] = (best[document] as number) + gain
        scores[document] = (scores[document] as number) + gain
      }
    }
    return values
  })

  if (pool) for (let document = 0; document < all.length; document++) if (!pool[document]) scores[document] = 0
  const found = bestFirst(scores)
  const byScore = (a: number, b: number): number => (scores[b] as number) - (scores[a] as number) || a - b
  const top = found.slice(0, RERANKED)
  for (const document of top) scores[document] = (scores[document] as number) + nearness(all[document] as Fields, worth)
  const ranked = top.sort(byScore).concat(found.slice(RERANKED))
  return { documents: ranked, coverage: coverageOf(all[ranked[0] ?? -1], worth, 1.7 * rarityOf(1)) }
}

/** Each document is sorted as one number, its score's bits above its own, which needs no comparing function. */
function bestFirst(scores: Float32Array): number[] {
  let most = 0
  for (let document = 0; document < scores.length; document++) most = Math.max(most, scores[document] as number)
  if (sortable.length < scores.length) sortable = new Float64Array(scores.length)
  const bits = new Int32Array(scores.buffer)
  let count = 0
  for (let document = 0; document < scores.length; document++)
    if ((scores[document] as number) > TAIL * most)
      sortable[count++] = (2 ** 31 - (bits[document] as number)) * MAX_DOCUMENTS + document
  sortable.subarray(0, count).sort()
  const found: number[] = []
  for (let at = 0; at < count; at++) {
    const packed = sortable[at] as number
    found.push((packed - Math.floor(packed / MAX_DOCUMENTS) * MAX_DOCUMENTS) | 0)
  }
  return found
}

/** Words that stand together in the query and in the text mean more than the same words apart. */
function nearness(fields: Fields, worth: Map<number, number>[]): number {
  let bonus = 0
  for (let slot = 1; slot < worth.length; slot++) {
    const [left, right] = [worth[slot - 1], worth[slot]] as [Map<number, number>, Map<number, number>]
    let most = 0
    for (const [field, share] of NEARNESS.entries()) {
      const keys = fields[field] as Int32Array
      for (let at = 0; at < keys.length; at++) {
        const value = left.get(keys[at] as number)
        if (!value) continue
        for (let near = Math.max(0, at - REACH / 2); near < Math.min(keys.length, at + 1 + REACH); near++) {
          const key = keys[near] as number
          if (key !== keys[at]) most = Math.max(most, 2 * share * Math.min(value, right.get(key) ?? 0))
        }
      }
    }
    bonus += most
  }
  return bonus
}

/** A word that no document has counts for more than the rarest. */
function coverageOf(fields: Fields | undefined, worth: Map<number, number>[], unknown: number): number {
  const has = (key: number): boolean => fields?.some((keys) => keys.includes(key)) ?? false
  let [met, asked] = [0, 0]
  for (const values of worth) {
    const weight = values.size > 0 ? Math.max(...values.values()) : unknown
    asked += weight
    if ([...values.keys()].some(has)) met += weight
  }
  return asked > 0 ? met / asked : 0
}
