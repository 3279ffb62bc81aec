import type { Outline, OutlineWord } from './outline'
import type { Fields, Postings } from './postings'
import { LIGHT_COUNT, type WeighedWord } from './weigh'

/**
 * What tells whether a ruling answers a query. A share is from 0 to 1. An amount counts words by their rarity, where
 * the rarest counts 1, so that it means the same in an archive of any size.
 */
export interface Signals {
  /** Its BM25F score, as an amount and as a share of the most that the query could give. */
  score: number
  relevance: number
  /** The share of the query's words that its question has, and that its sections and terms have. */
  inQuestion: number
  inFiling: number
  /** The logarithm of the number of the query's words that its question has. */
  wordsInQuestion: number
  /** The share of the query's neighbouring words that stand close together in its question too, other than within a name. */
  proximity: number
  /** The amount of the query that it has nowhere, and its share. */
  missing: number
  missingShare: number
  /** Up to 1 where the query names a term that it has nowhere. */
  missingTerm: number
  /** The share of its question that the query says, and the logarithm of the amount that it does not. */
  explained: number
  unexplained: number
  /** The logarithms of the amounts of names and of terms in its question that the query does not mention. They mark a special case. */
  otherNames: number
  otherTerms: number
}

/** The words that may mean a key, by their places in the query, and how fully the key stands for each. */
type Meanings = readonly { place: number; match: number }[]

/** A query, made ready for comparing with many documents. */
export interface Comparison {
  words: WeighedWord[]
  /** By key. The next query overwrites them. */
  meanings: readonly Meanings[]
  /** The amount of each key. */
  rarities: Postings['rarities']
  /** The importance of a word whose amount is 1. */
  rarest: number
}

/** A match that lacks more than this share of the query is never the answer, however few rivals it has. */
export const MAX_MISSING_SHARE = 0.5
/** How many keys after a word the query's next word may stand, or half as many before it. A term's name has two keys. */
const PROXIMITY = 4
/** Once a document is among the best, an unsure reading is likelier to be right. A weight of 0.5 then counts 0.62. */
const MATCH_EXPONENT = 0.7

// Thousands of keys are looked up for each query, so all queries share one array in place of a map.
const NONE: Meanings = []
const meanings: Meanings[] = []
let meantKeys: number[] = []

export function prepareComparison(words: WeighedWord[], rarest: number, { rarities }: Postings): Comparison {
  while (meanings.length < rarities.length) meanings.push(NONE)
  for (const key of meantKeys) meanings[key] = NONE
  meantKeys = []
  for (const [place, { readings }] of words.entries()) {
    for (const { key, weight } of readings) {
      meanings[key] = [...(meanings[key] ?? NONE), { place, match: weight ** MATCH_EXPONENT }]
      meantKeys.push(key)
    }
  }
  return { words, meanings, rarest, rarities }
}

/** Compares a query with a document that has this BM25F score, and with one way of putting its question. */
export function signalsOf(query: Comparison, score: number, fields: Fields, question: Outline): Signals {
  const { words, rarest } = query
  const inQuestion = matchesIn(query, question.keys)
  const inTitle = matchesIn(query, fields[0])
  const inAnswer = matchesIn(query, fields[1])
  const inFiling = matchesIn(query, fields[2])
  const sum = { count: 0, importance: 0, inQuestion: 0, inFiling: 0, missing: 0 }
  let missingTerm = 0
  for (const [place, { count, importance, namesTerm }] of words.entries()) {
    const asked = Math.max(inQuestion[place] as number, inTitle[place] as number)
    const filed = inFiling[place] as number
    const lack = 1 - Math.max(asked, inAnswer[place] as number, filed)
    const amount = importance / rarest
    sum.count += count
    sum.importance += importance
    sum.inQuestion += count * asked
    sum.inFiling += importance * filed
    sum.missing += amount * lack
    if (namesTerm) missingTerm = Math.max(missingTerm, lack)
  }
  const { explained, unexplained, otherTerms } = explain(query, question.words)
  return {
    score: score / rarest,
    relevance: score / sum.importance,
    inQuestion: sum.inQuestion / sum.count,
    inFiling: sum.inFiling / sum.importance,
    proximity: importanceOfPairs(query, question.keys) / sum.importance,
    wordsInQuestion: Math.log1p(sum.inQuestion),
    missing: sum.missing,
    missingShare: (sum.missing * rarest) / sum.importance,
    missingTerm,
    explained: explained / (explained + unexplained || 1),
    unexplained: Math.log1p(unexplained),
    otherNames: Math.log1p(question.names.reduce((amount, name) => amount + unmentioned(query, name), 0)),
    otherTerms: Math.log1p(otherTerms),
  }
}

/** Gives, for each word of the query, how fully one of the keys stands for it. */
function matchesIn({ words, meanings }: Comparison, keys: ArrayLike<number>): number[] {
  const matches = words.map(() => 0)
  for (let at = 0; at < keys.length; at++) {
    const meant = meanings[keys[at] as number] ?? NONE
    if (meant !== NONE) for (const { place, match } of meant) matches[place] = Math.max(match, matches[place] as number)
  }
  return matches
}

/** How fully the query says a word of a question, by itself or by the term that it names. */
function saidOf({ meanings }: Comparison, { key, term }: OutlineWord): number {
  let said = 0
  for (const { match } of meanings[key] ?? NONE) said = Math.max(said, match)
  if (term !== null) for (const { match } of meanings[term] ?? NONE) said = Math.max(said, match)
  return said
}

/** Gives the amounts of a question that the query says and does not say, and of the terms in the second. */
function explain(query: Comparison, words: OutlineWord[]): Record<'explained' | 'unexplained' | 'otherTerms', number> {
  const amounts = { explained: 0, unexplained: 0, otherTerms: 0 }
  for (const word of words) {
    const said = saidOf(query, word)
    const amount = (query.rarities[word.key] ?? 1) * (word.isLight ? LIGHT_COUNT : 1)
    amounts.explained += amount * said
    amounts.unexplained += amount * (1 - said)
    if (word.term !== null) amounts.otherTerms += (query.rarities[word.term] ?? 1) * (1 - said)
  }
  return amounts
}

/** A name is as rare as its rarest word, and mentioned by any word that is as rare: "Hoeth" for the Book of Hoeth. */
function unmentioned(query: Comparison, name: OutlineWord[]): number {
  let rarest = 0
  let mentioned = 0
  for (const word of name) {
    const rarity = query.rarities[word.key] ?? 1
    rarest = Math.max(rarest, rarity)
    mentioned = Math.max(mentioned, rarity * saidOf(query, word))
  }
  return rarest - mentioned
}

/** Adds up, for each two neighbouring words of the query that stand close together among the keys, the lesser's importance. */
function importanceOfPairs({ words, meanings }: Comparison, keys: number[]): number {
  const pairs = words.map(() => 0)
  for (let at = 0; at < keys.length; at++) {
    const lefts = meanings[keys[at] as number] ?? NONE
    if (lefts === NONE) continue
    for (let near = Math.max(0, at - PROXIMITY / 2); near < Math.min(keys.length, at + PROXIMITY + 1); near++) {
      const rights = meanings[keys[near] as number] ?? NONE
      if (rights === NONE || rights === lefts) continue
      for (const left of lefts) {
        const right = rights.find(({ place }) => place === left.place + 1)
        if (right && !words[right.place]?.continuesName)
          pairs[left.place] = Math.max(pairs[left.place] as number, Math.min(left.match, right.match))
      }
    }
  }
  const lesser = (place: number): number => Math.min(words[place]?.importance ?? 0, words[place + 1]?.importance ?? 0)
  return pairs.reduce((sum, match, place) => sum + match * lesser(place), 0)
}
