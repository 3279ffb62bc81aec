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
let keptBuffer = new Int32Array()

/** Scores the pool's documents by BM25F. `count` is the number of all documents. */
export function retrieve(words: WeighedWord[], postings: Postings, count: number, { members }: Pool): Retrieved {
  if (scoreBuffer.length < count) {
    scoreBuffer = new Float32Array(count)
    gainBuffer = new Float32Array(count)
    keptBuffer = new Int32Array(count)
  }
  const scores = scoreBuffer.subarray(0, count).fill(0)
  let best = 0
  for (const word of words) best = Math.max(best, addScores(scores, word, postings, members))
  return { documents: bestFirst(scores, best), scores }
}

/** Adds one word to the scores, and gives the highest that it raised. Its readings compete: a document gains only from the best one that it has. */
function addScores(
  scores: Float32Array,
  { readings }: WeighedWord,
  { starts, documents, weights }: Postings,
  members: Pool['members'],
): number {
  let highest = 0
  const gained = gainBuffer.fill(0, 0, scores.length)
  for (const { key, value } of readings) {
    const to = starts[key + 1] as number
    for (let at = starts[key] as number; at < to; at++) {
      const document = documents[at] as number
      const more = value * (weights[at] as number) - (gained[document] as number)
      if (more <= 0 || (members && !members[document])) continue
      gained[document] = (gained[document] as number) + more
      scores[document] = (scores[document] as number) + more
      if ((scores[document] as number) > highest) highest = scores[document] as number
    }
  }
  return highest
}

/** Scores that differ by less than one part in this many of the best count as equal. */
const LEVELS = 512
const levelStarts = new Int32Array(LEVELS + 1)

/** Gives the documents that score well enough, best first. It is a counting sort, since a query can match thousands. */
function bestFirst(scores: Float32Array, best: number): number[] {
  const least = MIN_SHARE_OF_BEST * best
  let count = 0
  // This has no branch, since the processor could not foresee it.
  for (let document = 0; document < scores.length; document++) {
    keptBuffer[count] = document
    count += +((scores[document] as number) > least)
  }
  const scale = LEVELS / best
  const levelOf = (document: number): number => ((best - (scores[document] as number)) * scale) | 0
  levelStarts.fill(0)
  for (let at = 0; at < count; at++) {
    const next = levelOf(keptBuffer[at] as number) + 1
    levelStarts[next] = (levelStarts[next] as number) + 1
  }
  for (let level = 1; level <= LEVELS; level++)
    levelStarts[level] = (levelStarts[level] as number) + (levelStarts[level - 1] as number)
  const found = new Array<number>(count)
  for (let at = 0; at < count; at++) {
    const document = keptBuffer[at] as number
    const level = levelOf(document)
    const place = levelStarts[level] as number
    levelStarts[level] = place + 1
    found[place] = document
  }
  return found
}
