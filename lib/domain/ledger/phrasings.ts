import type { Entry } from './entry'

/** Another way of asking a ruling's question, in a reader's words. Only search reads it: it is no part of the ruling. */
export interface Phrasing {
  text: string
  /** The sequence at which an archivist last said that the ruling answers it. */
  since: number
}

/** By the ruling's id, oldest first. */
export type Phrasings = ReadonlyMap<string, readonly Phrasing[]>

/** Gives the phrasings after the entries. They stay the same object if no entry edits them. */
export function withPhrasings(before: Phrasings, entries: readonly Entry[]): Phrasings {
  if (entries.every(({ statement }) => !statement.phrasings)) return before
  const after = new Map(before)
  for (const { sequence, statement } of entries) {
    for (const { ruling, text, isRemoved } of statement.phrasings ?? []) {
      const others = (after.get(ruling) ?? []).filter((other) => other.text !== text)
      after.set(ruling, isRemoved ? others : [...others, { text, since: sequence }])
    }
  }
  return after
}
