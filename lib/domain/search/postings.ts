/** The keys of a document's fields, as numbers, in the order of the text. */
export type Fields = [question: Int32Array, answer: Int32Array, filing: Int32Array]

/** For each key, the documents that have it and how much it says about each: BM25F, without the key's rarity. */
export interface Postings {
  /** A key's run in the other two starts here, and ends where the next key's does. */
  starts: Int32Array
  documents: Int32Array
  weights: Float32Array
}

const FIELDS = [
  { boost: 3, lengthPenalty: 0.5 },
  { boost: 0.8, lengthPenalty: 0.75 },
  { boost: 1, lengthPenalty: 0 },
]
const SATURATION = 2

export function buildPostings(all: Fields[], keyCount: number): Postings {
  const means = FIELDS.map((_, field) => all.reduce((sum, own) => sum + (own[field]?.length ?? 0), 0) / all.length || 1)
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
  const [documents, weights, ends] = [new Int32Array(size), new Float32Array(size), starts.slice()]
  lastSeen.fill(-1)
  for (const [document, fields] of all.entries()) {
    for (const [field, { boost, lengthPenalty }] of FIELDS.entries()) {
      const keys = fields[field] as Int32Array
      // A statement says in its answer what others say in their question.
      const own = field === 1 && fields[0].length === 0 ? 2 * boost : boost
      const step = own / (1 - lengthPenalty + (lengthPenalty * keys.length) / (means[field] as number))
      for (const key of keys) {
        if (lastSeen[key] !== document) ends[key] = (ends[key] as number) + 1
        lastSeen[key] = document
        const at = (ends[key] as number) - 1
        documents[at] = document
        weights[at] = (weights[at] as number) + step
      }
    }
  }
  return { starts, documents, weights: weights.map((count) => count / (count + SATURATION)) }
}
