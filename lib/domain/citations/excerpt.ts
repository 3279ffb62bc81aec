/** What readers see of a pinned passage. */
export interface Excerpt {
  text: string | null
  speaker: string | null
}

/** By the salted digest that a citation holds. */
export type Excerpts = ReadonlyMap<string, Excerpt>
