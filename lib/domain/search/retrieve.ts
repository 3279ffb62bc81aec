import type { Postings } from './postings'
import type { Pool, WeighedWord } from './weigh'

export interface Retrieved {
  /** Best first, without the long tail of those that share next to nothing with the query. */
  documents: number[]
  /** By document. The next query overwrites them. */
  scores: Float32Array
}

/** A document is dropped unless it has more than this share of the best score. Tuned on the queries in tests/corpus. */
const MIN_SHARE_OF_BEST = 0.3

// Every query reuses these buffers, since new ones cause far more garbage collection.
let scoreBuffer = new Float32Array()
let gainBuffer = new Float32Array()
let sortBuffer = new Float64Array()

/** Scores the pool's documents by BM25F. `count` is the number of all documents. */
export function retrieve(words: WeighedWord[], postings: Postings, count: number, { members }: Pool): Retrieved {
  if (scoreBuffer.length < count) {
    scoreBuffer = new Float32Array(count)
    gainBuffer = new Float32Array(count)
    sortBuffer = new Float64Array(count)
  }
  const scores = scoreBuffer.subarray(0, count).fill(0)
  for (const word of words) addScores(scores, word, postings)
  if (members) for (let document = 0; document < count; document++) if (!members[document]) scores[document] = 0
  return { documents: bestFirst(scores), scores }
}

/** Adds one word to the scores. Its readings compete: a document gains only from the best one that it has. */
function addScores(scores: Float32Array, { readings }: WeighedWord, { starts, documents, weights }: Postings): void {
  const gained = gainBuffer.fill(0, 0, scores.length)
  for (const { key, value } of readings) {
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
