import type { Outline } from './outline'
import { type Fields, type Postings, rarity } from './postings'
import { retrieve } from './retrieve'
import { prepareComparison, type Signals, signalsOf } from './signals'
import { type Pool, type SoughtWord, weigh } from './weigh'
import { MERIT_WEIGHTS, weightedSum } from './weights'

/** The documents of an index, by their numbers. */
export interface Documents {
  postings: Postings
  fields: Fields[]
  /** A document's question, and any other ways of asking it. */
  questionsOf(document: number): Outline[]
}

export interface Judged {
  document: number
  signals: Signals
  merit: number
}

export interface Ranked {
  /** Best first. */
  documents: number[]
  /** The first few of those, with why they stand there. */
  judged: Judged[]
}

/** Only so many are compared closely with the query, which is slow. On the disputes for development, more gained nothing. */
const JUDGED = 12

/** Ranks documents in two steps: all by BM25F, then the best of those by their merit. `members` limits the search. */
export function rank(sought: SoughtWord[], all: Documents, members: Pool['members']): Ranked {
  const { postings, fields } = all
  const pool = { members, size: members ? members.reduce((sum, member) => sum + member, 0) : fields.length }
  const words = sought.map((word) => weigh(word, postings, pool))
  const { documents, scores } = retrieve(words, postings, fields.length, pool)

  const query = prepareComparison(words, rarity(1, pool.size), postings)
  const judge = (document: number): Judged =>
    all
      .questionsOf(document)
      .map((question) => signalsOf(query, scores[document] as number, fields[document] as Fields, question))
      .map((signals) => ({ document, signals, merit: weightedSum(MERIT_WEIGHTS, signals) }))
      .reduce((best, other) => (other.merit > best.merit ? other : best))
  const judged = documents.slice(0, JUDGED).map(judge)
  judged.sort((a, b) => b.merit - a.merit || a.document - b.document)
  for (const [place, { document }] of judged.entries()) documents[place] = document
  return { documents, judged }
}
