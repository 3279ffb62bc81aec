import { diff3Merge } from 'node-diff3'
import { canonicalJson, isEqual } from '../canonical-json'
import { canonicalise } from '../richtext/canonicalise'
import type { RichText } from '../richtext/nodes'
import { WORDING_FIELDS, type Wording, type WordingField } from './content'

export interface Merged {
  /** Holds my value for each field in conflict. */
  wording: Wording
  conflicts: WordingField[]
}

const CONFLICT = Symbol('conflict')

type Merger<Value> = (base: Value, mine: Value, theirs: Value) => Value | typeof CONFLICT

/** How a field merges when both sides changed it. The others are a conflict. */
const MERGERS: { [Field in WordingField]?: Merger<Wording[Field]> } = {
  answer: mergeBlocks,
  note: mergeBlocks,
  citations: mergeSets,
  sections: mergeSets,
  terms: mergeSets,
  links: mergeSets,
  constraints: (base = [], mine = [], theirs = []) => {
    const merged = mergeSets(base, mine, theirs)
    return merged === CONFLICT || merged.length > 0 ? merged : undefined
  },
}

/** A three-way merge, field by field. Two edits of one paragraph are a conflict, never a blend. */
export function mergeWording(base: Wording, mine: Wording, theirs: Wording): Merged {
  const wording = { ...mine }
  const conflicts: WordingField[] = []
  const merge = <Field extends WordingField>(field: Field): void => {
    if (isEqual(theirs[field], base[field]) || isEqual(theirs[field], mine[field])) return
    const merger: Merger<Wording[Field]> | undefined = MERGERS[field]
    const value = isEqual(mine[field], base[field])
      ? theirs[field]
      : (merger?.(base[field], mine[field], theirs[field]) ?? CONFLICT)
    if (value === CONFLICT) conflicts.push(field)
    else wording[field] = value
  }
  WORDING_FIELDS.forEach(merge)
  return { wording, conflicts }
}

function mergeBlocks(base: RichText, mine: RichText, theirs: RichText): RichText | typeof CONFLICT {
  const keys = (text: RichText): string[] => text.content.map(canonicalJson)
  const regions = diff3Merge(keys(mine), keys(base), keys(theirs), { excludeFalseConflicts: true })
  if (regions.some((region) => region.conflict)) return CONFLICT
  const content = regions.flatMap((region) => region.ok ?? []).map((key): unknown => JSON.parse(key))
  return canonicalise({ type: 'doc', content })
}

/** Keeps what either side added, less what either side removed. Two different replacements of one member conflict. */
function mergeSets<Member>(base: Member[], mine: Member[], theirs: Member[]): Member[] | typeof CONFLICT {
  const has = (list: Member[], member: Member): boolean => list.some((other) => isEqual(other, member))
  const onlyIn = (side: Member[], other: Member[]): Member[] =>
    side.filter((member) => !has(base, member) && !has(other, member))
  const bothRemoved = base.some((member) => !has(mine, member) && !has(theirs, member))
  if (bothRemoved && onlyIn(mine, theirs).length > 0 && onlyIn(theirs, mine).length > 0) return CONFLICT
  return [...mine.filter((member) => has(theirs, member) || !has(base, member)), ...onlyIn(theirs, mine)]
}
