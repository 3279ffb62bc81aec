import { type Postings, rarity } from './postings'
import type { QueryWord } from './query-word'
import { shareOf } from './query-word'

/** A key that a word of the query may mean, by its number in the index. */
interface Reading {
  key: number
  /** How surely the word means it, up to 1. */
  weight: number
}

/** One word of a query, with the readings that the index knows. */
export interface SoughtWord extends Pick<QueryWord, 'isLight' | 'namesTerm' | 'inName'> {
  readings: Reading[]
}

export interface WeighedWord {
  /** `value` is what a document that is all about the key would gain from it. */
  readings: (Reading & { value: number })[]
  /** 1, or less for a light word and for each word of a long name. */
  count: number
  /** How much it says about what is asked: its count times its rarity. */
  importance: number
  namesTerm: boolean
  /** It and the word before it are parts of one name. */
  continuesName: boolean
}

/** The documents to search: all `size` of them, or those that have a 1 in `members`. */
export interface Pool {
  size: number
  members: Uint8Array | null
}

/** What a light word counts, where any other counts 1. Chosen on the disputes for development in tests/corpus. */
export const LIGHT_COUNT = 0.5
/** A word is as common as the commonest of its readings that are about as sure as its surest. */
const ABOUT_AS_SURE = 0.95

/** Rarity is judged within the pool, so that a filter gives what a ruleset of only those documents would. */
export function weigh(word: SoughtWord, postings: Postings, pool: Pool): WeighedWord {
  const { readings, isLight, namesTerm, inName } = word
  const count = (isLight ? LIGHT_COUNT : 1) * shareOf(inName?.length ?? 1)
  const held = readings
    .map(({ key, weight }) => ({ key, weight, holders: holdersOf(key, postings, pool) }))
    .filter(({ holders }) => holders > 0)
  const surest = Math.max(0, ...held.map(({ weight }) => weight))
  const commonest = Math.max(0, ...held.map(({ weight, holders }) => (weight >= ABOUT_AS_SURE * surest ? holders : 0)))
  return {
    readings: held.map(({ key, weight, holders }) => ({
      key,
      weight,
      value: count * weight * rarity(holders, pool.size),
    })),
    count,
    importance: count * rarity(commonest, pool.size),
    namesTerm,
    continuesName: inName?.isFirst === false,
  }
}

function holdersOf(key: number, { starts, documents }: Postings, { members }: Pool): number {
  const from = starts[key] ?? 0
  const to = starts[key + 1] ?? from
  if (!members) return to - from
  let holders = 0
  for (let at = from; at < to; at++) holders += members[documents[at] as number] as number
  return holders
}
