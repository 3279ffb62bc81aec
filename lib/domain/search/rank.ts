import type { Fields, Postings } from './postings'

/** The keys that one word of the query may mean, each with how surely it does. */
export type Readings = [key: number, weight: number][]

export interface Ranked {
  /** Best first, without the long tail of those that share next to nothing with the query. */
  documents: number[]
  /** How much of the query the best one accounts for, from 0 to 1. */
  coverage: number
}

/** What each key of one word is worth: its weight times its rarity. */
type Values = Map<number, number>

// These numbers were tuned on the queries in tests/corpus.
/** A document is dropped unless it has more than this share of the best score. */
const MIN_SHARE_OF_BEST = 0.3
/** Only so many of the best documents can get the proximity bonus, which is slow to work out. */
const RERANKED = 30
/** That bonus, as a share of the lesser word's value: in the question, and in the answer. */
const PROXIMITY_BONUS = [0.4, 0.16]
/** How many keys after a word the query's next word may stand, or half as many before it. A term's name has two keys. */
const PROXIMITY = 4
/** A word that no document has counts this many times as much as the rarest one. */
const UNKNOWN_WORD = 1.7

// Every query reuses these buffers, since new ones cause far more garbage collection.
let scoreBuffer = new Float32Array()
let gainBuffer = new Float32Array()
let sortBuffer = new Float64Array()

/**
 * Ranks the documents `all` for the words of a query. `pool` has a 1 for each document to search, or is null for all.
 * Rarity is judged within the pool, so that a filter gives what a ruleset of only those documents would.
 */
export function rank(words: Readings[], postings: Postings, all: Fields[], pool: Uint8Array | null): Ranked {
  if (scoreBuffer.length < all.length) {
    scoreBuffer = new Float32Array(all.length)
    gainBuffer = new Float32Array(all.length)
    sortBuffer = new Float64Array(all.length)
  }
  const size = pool ? pool.reduce((sum, member) => sum + member, 0) : all.length
  const values = words.map((readings) => valuesOf(readings, postings, pool, size))

  const scores = scoreBuffer.subarray(0, all.length).fill(0)
  for (const word of values) addScores(scores, word, postings)
  if (pool) for (let document = 0; document < all.length; document++) if (!pool[document]) scores[document] = 0
  const found = bestFirst(scores)

  const top = found.slice(0, RERANKED)
  for (const document of top)
    scores[document] = (scores[document] as number) + proximityBonus(all[document] as Fields, values)
  top.sort((a, b) => (scores[b] as number) - (scores[a] as number) || a - b)

  const coverage = coverageOf(all[top[0] ?? -1], values, UNKNOWN_WORD * rarity(1, size))
  return { documents: top.concat(found.slice(RERANKED)), coverage }
}

/** BM25's inverse document frequency, for a key that `holders` of `size` documents have. */
function rarity(holders: number, size: number): number {
  return Math.log(1 + (size - holders + 0.5) / (holders + 0.5))
}

function valuesOf(readings: Readings, { starts, documents }: Postings, pool: Uint8Array | null, size: number): Values {
  const values: Values = new Map()
  for (const [key, weight] of readings) {
    const from = starts[key] as number
    const to = starts[key + 1] as number
    let holders = pool ? 0 : to - from
    if (pool) for (let at = from; at < to; at++) holders += pool[documents[at] as number] as number
    if (holders > 0) values.set(key, weight * rarity(holders, size))
  }
  return values
}

/** Adds one word to the scores. Its readings compete: a document gains only from the best one that it has. */
function addScores(scores: Float32Array, word: Values, { starts, documents, weights }: Postings): void {
  const gained = gainBuffer.fill(0, 0, scores.length)
  for (const [key, value] of word) {
    const to = starts[key + 1] as number
    for (let at = starts[key] as number; at < to; at++) {
      const document = documents[at] as number
      const more = value * (weights[at] as number) - (gained[document] as number)
      if (more <= 0) continue
      gained[document] = (gained[document] as number) + more
      scores[document] = (scores[document] as number) + more
    }
  }
}

/** A double holds 53 bits exactly: 31 for a score, and these 22 for a document's number. */
const MAX_DOCUMENTS = 2 ** 22

/**
 * Gives the documents that score well enough, best first. Each is packed with its score into one number, so that the
 * sort needs no comparing function. That works because the bits of positive floats sort as the floats do.
 */
function bestFirst(scores: Float32Array): number[] {
  let best = 0
  for (let document = 0; document < scores.length; document++) best = Math.max(best, scores[document] as number)
  const bits = new Int32Array(scores.buffer)
  let count = 0
  for (let document = 0; document < scores.length; document++)
    if ((scores[document] as number) > MIN_SHARE_OF_BEST * best)
      sortBuffer[count++] = (2 ** 31 - (bits[document] as number)) * MAX_DOCUMENTS + document
  sortBuffer.subarray(0, count).sort()
  const found: number[] = []
  for (let at = 0; at < count; at++) {
    const packed = sortBuffer[at] as number
    found.push((packed - Math.floor(packed / MAX_DOCUMENTS) * MAX_DOCUMENTS) | 0)
  }
  return found
}

/** Rewards each two neighbouring words of the query once, if they stand close together in the document too. */
function proximityBonus(fields: Fields, words: Values[]): number {
  let bonus = 0
  for (let second = 1; second < words.length; second++) {
    const left = words[second - 1] as Values
    const right = words[second] as Values
    let best = 0
    for (const [field, share] of PROXIMITY_BONUS.entries()) {
      const keys = fields[field] as Int32Array
      for (let at = 0; at < keys.length; at++) {
        const value = left.get(keys[at] as number)
        if (!value) continue
        for (let near = Math.max(0, at - PROXIMITY / 2); near < Math.min(keys.length, at + 1 + PROXIMITY); near++) {
          const key = keys[near] as number
          if (key !== keys[at]) best = Math.max(best, share * Math.min(value, right.get(key) ?? 0))
        }
      }
    }
    bonus += best
  }
  return bonus
}

/** Gives the share of the query's value that lies in words which the document has. */
function coverageOf(fields: Fields | undefined, words: Values[], valueOfUnknown: number): number {
  const has = (key: number): boolean => fields?.some((keys) => keys.includes(key)) ?? false
  let covered = 0
  let total = 0
  for (const word of words) {
    const value = word.size > 0 ? Math.max(...word.values()) : valueOfUnknown
    total += value
    if ([...word.keys()].some(has)) covered += value
  }
  return total > 0 ? covered / total : 0
}
