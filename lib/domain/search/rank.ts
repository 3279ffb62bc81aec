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
  /** These two are for its own question, in the language that fits best. A phrasing lifts a ruling, but a query that is only like one gains no confidence from it. */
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
    const questions = all.questionsOf(document)
    const ways = questions.map((question) =>
      signalsOf(query, scores[document] as number, fields[document] as Fields, question),
    )
    const merits = ways.map((signals) => weightedSum(MERIT_WEIGHTS, signals))
    const bestMerit = Math.max(...merits)
    const best = merits.indexOf(bestMerit)
    // The phrasings come last, so a place among the others is one among all.
    const asked = merits.filter((_, way) => !questions[way]?.isPhrasing)
    const bestAsked = asked.indexOf(Math.max(...asked))
    return {
      document,
      signals: ways[bestAsked] as Signals,
      merit: merits[bestAsked] as number,
      bestMerit,
      isByPhrasing: best >= asked.length && (ways[best] as Signals).missingShare <= MAX_MISSING_SHARE,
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
