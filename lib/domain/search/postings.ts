/** The keys of a document's fields, as numbers, in the order of the text. */
export type Fields = [question: Int32Array, answer: Int32Array, filing: Int32Array, phrasings: Int32Array]

/** For each key, the documents that have it and how much it says about each: BM25F, without the key's rarity. */
export interface Postings {
  /** Where each key's entries start in the other two arrays. They end where the next key's start. */
  starts: Int32Array
  documents: Int32Array
  weights: Float32Array
  /** Each key's rarity, as a share of the highest. */
  rarities: Float32Array
}

/** BM25F's parameters for each field, tuned on the queries in tests/corpus. */
const FIELDS = [
  { boost: 3, lengthPenalty: 0.5 },
  { boost: 0.8, lengthPenalty: 0.75 },
  { boost: 1, lengthPenalty: 0 },
  { boost: 2, lengthPenalty: 0 },
]
/** BM25's k1: each further use of a word in a document adds less. */
const SATURATION = 2

/** BM25's inverse document frequency, for a key that `holders` of `size` documents have. One that none has is the rarest. */
export function rarity(holders: number, size: number): number {
  const counted = Math.max(1, holders)
  return Math.log(1 + (Math.max(size, counted) - counted + 0.5) / (counted + 0.5))
}

export function buildPostings(all: Fields[], keyCount: number): Postings {
  const means = FIELDS.map(
    (_, field) => all.reduce((sum, fields) => sum + (fields[field]?.length ?? 0), 0) / all.length || 1,
  )
  const starts = new Int32Array(keyCount + 1)
  const lastSeen = new Int32Array(keyCount).fill(-1)
  for (const [document, fields] of all.entries()) {
    for (const keys of fields) {
      for (const key of keys) {
        if (lastSeen[key] !== document) starts[key + 1] = (starts[key + 1] as number) + 1
        lastSeen[key] = document
      }
    }
  }
  for (let key = 1; key <= keyCount; key++) starts[key] = (starts[key] as number) + (starts[key - 1] as number)

  const size = starts[keyCount] as number
  const documents = new Int32Array(size)
  const weights = new Float32Array(size)
  const ends = starts.slice()
  lastSeen.fill(-1)
  for (const [document, fields] of all.entries()) {
    for (const [field, { boost, lengthPenalty }] of FIELDS.entries()) {
      const keys = fields[field] as Int32Array
      // A statement says in its answer what others say in their question.
      const fieldBoost = field === 1 && fields[0].length === 0 ? 2 * boost : boost
      const step = fieldBoost / (1 - lengthPenalty + (lengthPenalty * keys.length) / (means[field] as number))
      for (const key of keys) {
        if (lastSeen[key] !== document) ends[key] = (ends[key] as number) + 1
        lastSeen[key] = document
        const at = (ends[key] as number) - 1
        documents[at] = document
        weights[at] = (weights[at] as number) + step
      }
    }
  }
  const holdersOf = (key: number): number => (starts[key + 1] as number) - (starts[key] as number)
  const rarities = new Float32Array(keyCount).map(
    (_, key) => rarity(holdersOf(key), all.length) / rarity(1, all.length),
  )
  return { starts, documents, weights: weights.map((count) => count / (count + SATURATION)), rarities }
}
