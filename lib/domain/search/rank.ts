import type { Outline } from './outline'
import { type Fields, type Postings, rarity } from './postings'
import { retrieve } from './retrieve'
import { MAX_MISSING_SHARE, prepareComparison, type Signals, signalsOf } from './signals'
import { type Pool, type SoughtWord, weigh } from './weigh'
import { MERIT_WEIGHTS, weightedSum } from './weights'

/** The documents of an index, by their numbers. */
export interface Documents {
  postings: Postings
  fields: Fields[]
  /** A document's question, and any other ways of asking it. */
  questionsOf(document: number): Outline[]
}

interface Judged {
  document: number
  /** These two are for its own question. A phrasing lifts a ruling, but a query that is only like one gains no confidence from it. */
  signals: Signals
  merit: number
  bestMerit: number
  isByPhrasing: boolean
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
  const judge = (document: number): Judged => {
    const ways = all
      .questionsOf(document)
      .map((question) => signalsOf(query, scores[document] as number, fields[document] as Fields, question))
    const merits = ways.map((signals) => weightedSum(MERIT_WEIGHTS, signals))
    const bestMerit = Math.max(...merits)
    const best = merits.indexOf(bestMerit)
    return {
      document,
      signals: ways[0] as Signals,
      merit: merits[0] as number,
      bestMerit,
      isByPhrasing: best > 0 && (ways[best] as Signals).missingShare <= MAX_MISSING_SHARE,
    }
  }
  const judged = documents.slice(0, JUDGED).map(judge)
  // Merit looks mostly at questions. But a reader may quote an answer, and what has all their words must then come first.
  const hasEveryWord = judged.some(({ signals }) => signals.missingShare === 0)
  const isOutdone = ({ signals }: Judged): number => Number(hasEveryWord && signals.missingShare > MAX_MISSING_SHARE)
  judged.sort((a, b) => isOutdone(a) - isOutdone(b) || b.bestMerit - a.bestMerit || a.document - b.document)
  for (const [place, { document }] of judged.entries()) documents[place] = document
  return { documents, judged }
}
