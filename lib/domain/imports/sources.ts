// A source is a file, a folder or a zip that was imported. Its corrections are kept, so that they need not be made again.

import { indexBy } from '../index-by'
import { hashOf, nameKey } from '../text'
import type { Choices, FileChoices } from './choices'
import { pathKey } from './filing'

/** A file's date is not kept: it would date the entries that a later version adds. */
export const KEPT_OF_FILE = ['authority', 'dates', 'encoding', 'statements', 'hidden', 'bullets', 'columns'] as const
export type KeptOfFile = Pick<FileChoices, (typeof KEPT_OF_FILE)[number]>

export interface Corrections extends Pick<Choices, 'headings' | 'books'> {
  /** For the source's files, by their paths in it. A single file has the empty path. */
  files: Record<string, KeptOfFile>
}

/** How a source is known again. */
export interface Identity {
  /** A hash of its name. */
  name: string
  /** See `sketchOf`. */
  sketch: number[]
}

export interface KnownSource extends Identity {
  id: string
  corrections: Corrections
  /** The rulings that it has had. See `claimOf`. */
  claims: number[]
}

/** A file, folder or zip of the import that is being made. */
export interface Source extends Identity {
  /** What is kept of it from its last import. */
  known?: KnownSource
  /** The name of a folder or zip. */
  container?: string
}

const SKETCH_SIZE = 64
const WORDS_IN_A_ROW = 3
/** How much of two sketches must agree, from 0 to 1. Chosen by hand. */
const MIN_OVERLAP = { sameName: 0.15, otherName: 0.6 }

/**
 * The smallest hashes of each three words in a row. Two texts share about as much of these as of their words. Only ASCII
 * counts, so the encoding does not matter.
 */
export function sketchOf(texts: Iterable<string>): number[] {
  let smallest: number[] = []
  let bound = Number.POSITIVE_INFINITY
  const trim = (): number[] => [...new Set(smallest)].sort((a, b) => a - b).slice(0, SKETCH_SIZE)
  const recent: string[] = []
  for (const text of texts) {
    for (const [word] of text.matchAll(/[A-Za-z0-9]+/g)) {
      if (recent.push(word) > WORDS_IN_A_ROW) recent.shift()
      const hash = hashOf(recent.join(' '))
      if (hash >= bound || smallest.push(hash) < 4 * SKETCH_SIZE) continue
      smallest = trim()
      bound = smallest[SKETCH_SIZE - 1] ?? bound
    }
  }
  return trim()
}

function overlap(a: number[], b: number[]): number {
  const union = [...new Set([...a, ...b])].sort((x, y) => x - y).slice(0, SKETCH_SIZE)
  return union.filter((hash) => a.includes(hash) && b.includes(hash)).length / (union.length || 1)
}

/** How many of a sketch's hashes are looked up. With more than half in common, one of these is all but sure to be. */
const LOOKED_UP = 8
/** Bounds the work where very many sources have one name, or the same words. */
const MAX_CANDIDATES = 20

/**
 * Gives a function that finds the source of which a file is a version: one with its name and some of its text, or with most
 * of its text. A name alone, such as "faq.csv" or that of pasted text, proves nothing.
 */
export function sourceFinder<Source extends Identity>(known: Source[]): (identity: Identity) => Source | undefined {
  const byName = indexBy(known, ({ name }) => [name])
  const byHash = indexBy(known, ({ sketch }) => sketch.slice(0, LOOKED_UP))
  return ({ name, sketch }) => {
    const lists = [byName.get(name), ...sketch.slice(0, LOOKED_UP).map((hash) => byHash.get(hash))]
    const scored = [...new Set(lists.flatMap((list) => list?.slice(0, MAX_CANDIDATES) ?? []))].map((source) => ({
      source,
      margin: overlap(sketch, source.sketch) - MIN_OVERLAP[source.name === name ? 'sameName' : 'otherName'],
    }))
    return scored.filter(({ margin }) => margin >= 0).sort((a, b) => b.margin - a.margin)[0]?.source
  }
}

/** What is said now takes the place of what was said of the same heading before. */
export function withRemembered(remembered: Corrections | undefined, given: Choices): Choices {
  if (!remembered) return given
  const latest = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
    ...new Map(items.map((item) => [keyOf(item), item])).values(),
  ]
  const oldBooks = given.evidence?.publication ? [] : (remembered.books ?? [])
  return {
    ...given,
    headings: latest([...(remembered.headings ?? []), ...(given.headings ?? [])], ({ from }) => pathKey(from)),
    books: latest([...oldBooks, ...(given.books ?? [])], ({ heading }) => nameKey(heading)),
  }
}
