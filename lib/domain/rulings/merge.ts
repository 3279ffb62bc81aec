import { canonicalJson, isEqual } from '../canonical-json'
import { mergeText } from '../richtext/merge'
import type { RichText } from '../richtext/nodes'
import { hunksOf } from '../three-way'
import { WORDING_FIELDS, type Wording, type WordingField, wordingSchema } from './content'
import { ruleOf } from './fields'

export interface Merged {
  /** Holds my value for each field in conflict. */
  wording: Wording
  conflicts: WordingField[]
}

/** What both sides changed differently: some paragraphs of a text, or the value of any other field. */
export interface Clash {
  /** The field, and for a text the clash's place among that field's, as in "answer.0". */
  key: string
  field: WordingField
  base: Wording[WordingField]
  mine: Wording[WordingField]
  theirs: Wording[WordingField]
}

/** Which side's to keep. For paragraphs it can also be both, or new text. */
export type Settlement = 'draft' | 'published' | 'both' | RichText

type Settle = (clash: Clash) => Settlement

/** A three-way merge, field by field and paragraph by paragraph. Two edits of one paragraph conflict, and never blend. */
export function mergeWording(base: Wording, mine: Wording, theirs: Wording): Merged {
  const conflicts = new Set<WordingField>()
  const wording = settleWording(base, mine, theirs, ({ field }) => {
    conflicts.add(field)
    return 'draft'
  })
  const kept = Object.fromEntries([...conflicts].map((field) => [field, mine[field]]))
  return { wording: { ...wording, ...kept }, conflicts: [...conflicts] }
}

export function clashesOf(base: Wording, mine: Wording, theirs: Wording): Clash[] {
  const clashes: Clash[] = []
  settleWording(base, mine, theirs, (clash) => {
    clashes.push(clash)
    return 'draft'
  })
  return clashes
}

/** Merges like `mergeWording`, but `settle` decides each clash. Whatever does not clash is merged either way. */
export function settleWording(base: Wording, mine: Wording, theirs: Wording, settle: Settle): Wording {
  const merge = (field: WordingField): unknown => {
    if (isEqual(theirs[field], base[field]) || isEqual(theirs[field], mine[field])) return mine[field]
    if (isEqual(mine[field], base[field])) return theirs[field]
    const sides = { base: base[field], mine: mine[field], theirs: theirs[field] }
    const how = ruleOf(field).merge
    if (how === 'by-paragraph') return mergeParagraphs(field, sides as Sides<RichText>, settle)

    const keepsMine = (): boolean => settle({ key: field, field, ...sides }) !== 'published'
    if (how === 'whole') return keepsMine() ? sides.mine : sides.theirs
    const lists = sides as Partial<Sides<unknown[]>>
    const members = mergeSets(lists.base ?? [], lists.mine ?? [], lists.theirs ?? [], keepsMine)
    // An optional list is omitted when it is empty.
    return members.length === 0 && wordingSchema.shape[field].safeParse(undefined).success ? undefined : members
  }
  const fields = WORDING_FIELDS.map((field) => [field, merge(field)]).filter(([, value]) => value !== undefined)
  return Object.fromEntries(fields) as Wording
}

type Sides<Value> = Record<'base' | 'mine' | 'theirs', Value>

function mergeParagraphs(field: WordingField, { base, mine, theirs }: Sides<RichText>, settle: Settle): RichText {
  let count = 0
  return mergeText(base, mine, theirs, (clash) => {
    const choice = settle({ key: `${field}.${count++}`, field, ...clash })
    if (typeof choice !== 'string') return [choice]
    return { draft: [clash.mine], published: [clash.theirs], both: [clash.theirs, clash.mine] }[choice]
  })
}

/**
 * Keeps what either side added, less what either side removed. Where both removed a member and each added another,
 * those may be rival corrections: `keepsMine` is asked, and only the other side's replacements are left out.
 */
function mergeSets<Member>(base: Member[], mine: Member[], theirs: Member[], keepsMine: () => boolean): Member[] {
  const has = (list: Member[], member: Member): boolean => list.some((other) => isEqual(other, member))
  const onlyIn = (side: Member[], other: Member[]): Member[] =>
    side.filter((member) => !has(base, member) && !has(other, member))
  const merged = [...mine.filter((member) => has(theirs, member) || !has(base, member)), ...onlyIn(theirs, mine)]
  const bothRemoved = base.filter((member) => !has(mine, member) && !has(theirs, member))
  if (bothRemoved.length === 0 || onlyIn(mine, theirs).length === 0 || onlyIn(theirs, mine).length === 0) return merged

  const [loser, winner] = keepsMine() ? [theirs, mine] : [mine, theirs]
  const added = onlyIn(loser, winner)
  const wordsOf = (member: Member): Set<string> => new Set(canonicalJson(member).match(/[\p{L}\p{N}]+(?!\w*":)/gu))
  const inPlace = hunksOf(base, loser, wordsOf)
    .filter(({ from, to }) => base.slice(from, to).some((member) => has(bothRemoved, member)))
    .flatMap(({ items }) => items.filter((member) => has(added, member)))
  const replacements = inPlace.length > 0 ? inPlace : added
  return merged.filter((member) => !has(replacements, member))
}
