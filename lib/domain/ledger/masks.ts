import { blankOut, type Hit } from '../redaction/find-names'

/**
 * Hides a name in one text of an earlier ledger entry. The stored entry stays as its hash needs it, and every reader of
 * it applies the masks of later redactions, oldest first. A mask has positions, and none of the words.
 */
export interface Mask {
  sequence: number
  /** Set where the text is in the entry's revision of this ruling, and not in its statement. */
  ruling?: string
  path: string[]
  hits: Hit[]
}

/** By the sequence of the entry that they cover. */
export type Masks = ReadonlyMap<number, readonly Mask[]>

/** An entry's statement or, with `ruling`, the content of one of its revisions, as readers see it. */
export function masked<Value>(value: Value, masks: Masks, sequence: number, ruling?: string): Value {
  const covering = masks.get(sequence)?.filter((mask) => mask.ruling === ruling) ?? []
  return covering.reduce((result, { path, hits }) => blankAt(result, path, hits) as Value, value)
}

function blankAt(value: unknown, [key, ...rest]: string[], hits: Hit[]): unknown {
  if (key === undefined) return typeof value === 'string' ? blankOut(value, hits) : value
  if (typeof value !== 'object' || value === null || !(key in value)) return value
  const inner = blankAt((value as Record<string, unknown>)[key], rest, hits)
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner }
}

export function withMasks(masks: Masks, added: Mask[]): Masks {
  if (added.length === 0) return masks
  const all = new Map(masks)
  for (const mask of added) all.set(mask.sequence, [...(all.get(mask.sequence) ?? []), mask])
  return all
}
