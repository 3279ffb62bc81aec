import { type ChangeObject, diffArrays } from 'diff'
import { canonicalJson, isEqual } from './canonical-json'
import { likeness } from './likeness'

/** How far ahead a removed item looks for its rewritten self. */
export const LOOKAHEAD = 8
/** The share of words from which one item counts as a rewriting of another. Chosen by hand. */
export const MIN_LIKENESS = 0.35

/** One side's edit: the base's items from `from` up to `to` become `items`. An insertion has `from` equal to `to`. */
export interface Hunk<Item> {
  from: number
  to: number
  items: Item[]
}

/** A stretch that both sides changed, each in its own way. */
export interface Clash<Item> {
  base: Item[]
  mine: Item[]
  theirs: Item[]
}

export type Region<Item> = { merged: Item[] } | Clash<Item>

export type WordsOf<Item> = (item: Item) => ReadonlySet<string>

/**
 * A three-way merge of lists, as regions in order. Only edits of the same item, or insertions at the same place, clash.
 * This differs from diff3, in which edits of neighbouring items clash too.
 */
export function mergeSequences<Item>(
  base: Item[],
  mine: Item[],
  theirs: Item[],
  wordsOf: WordsOf<Item>,
): Region<Item>[] {
  const myHunks = hunksOf(base, mine, wordsOf)
  const theirHunks = hunksOf(base, theirs, wordsOf)
  if (movesEdited(base, myHunks, theirHunks) || movesEdited(base, theirHunks, myHunks)) return [{ base, mine, theirs }]

  const regions: Region<Item>[] = []
  let done = 0
  for (const { from, to, hunks } of overlapping([...myHunks, ...theirHunks])) {
    const mineHere = hunks.filter((hunk) => myHunks.includes(hunk))
    const theirsHere = hunks.filter((hunk) => theirHunks.includes(hunk))
    const sides = { mine: applied(base, from, to, mineHere), theirs: applied(base, from, to, theirsHere) }
    regions.push({ merged: base.slice(done, from) })
    if (mineHere.length === 0) regions.push({ merged: sides.theirs })
    else if (theirsHere.length === 0 || isEqual(sides.mine, sides.theirs)) regions.push({ merged: sides.mine })
    else regions.push({ base: base.slice(from, to), ...sides })
    done = to
  }
  return [...regions, { merged: base.slice(done) }]
}

/** The edits that turn `base` into `side`, in order, each of as few items as can be told apart. */
export function hunksOf<Item>(base: Item[], side: Item[], wordsOf: WordsOf<Item>): Hunk<Item>[] {
  const parts = diffArrays(base.map(canonicalJson), side.map(canonicalJson))
  return runsOf(parts, side).flatMap((run) => splitByLikeness(base, run, wordsOf))
}

/** Joins the neighbouring removals and additions of a diff into hunks. `side` is the list that the diff leads to. */
export function runsOf<Item>(parts: ChangeObject<unknown>[], side: Item[]): Hunk<Item>[] {
  const runs: Hunk<Item>[] = []
  let inBase = 0
  let inSide = 0
  for (const { added, removed, count } of parts) {
    if ((added || removed) && runs.at(-1)?.to !== inBase) runs.push({ from: inBase, to: inBase, items: [] })
    const run = runs.at(-1)
    if (run && added) run.items = run.items.concat(side.slice(inSide, inSide + count))
    if (run && removed) run.to += count
    if (!added) inBase += count
    if (!removed) inSide += count
  }
  return runs
}

/** Parts a run of edited items at each one that is recognisably a rewriting of one of the base's. */
function splitByLikeness<Item>(base: Item[], run: Hunk<Item>, wordsOf: WordsOf<Item>): Hunk<Item>[] {
  const hunks: Hunk<Item>[] = []
  let from = run.from
  let next = 0
  for (let at = run.from; at < run.to; at++) {
    const words = wordsOf(base[at] as Item)
    const scores = run.items.slice(next, next + LOOKAHEAD).map((item) => likeness(words, wordsOf(item)))
    const best = Math.max(...scores)
    if (best < MIN_LIKENESS) continue
    const match = next + scores.indexOf(best)
    hunks.push(...splitByPosition({ from, to: at, items: run.items.slice(next, match) }))
    hunks.push({ from: at, to: at + 1, items: run.items.slice(match, match + 1) })
    from = at + 1
    next = match + 1
  }
  return [...hunks, ...splitByPosition({ from, to: run.to, items: run.items.slice(next) })]
}

/** Removals, and replacements of so many items by as many, go one by one. Anything else stays whole. */
function splitByPosition<Item>(hunk: Hunk<Item>): Hunk<Item>[] {
  const { from, to, items } = hunk
  if (items.length > 0 && items.length !== to - from) return [hunk]
  return Array.from({ length: to - from }, (_, index) => ({
    from: from + index,
    to: from + index + 1,
    items: items.slice(index, index + 1),
  }))
}

/** Whether one side moved an item that the other edited or removed. Merged item by item, the old one would come back. */
function movesEdited<Item>(base: Item[], moving: Hunk<Item>[], editing: Hunk<Item>[]): boolean {
  const written = new Set(moving.flatMap(({ items }) => items.map(canonicalJson)))
  return editing.some(({ from, to }) => base.slice(from, to).some((item) => written.has(canonicalJson(item))))
}

type Overlap<Item> = { from: number; to: number; hunks: Hunk<Item>[] }

function overlapping<Item>(hunks: Hunk<Item>[]): Overlap<Item>[] {
  const groups: Overlap<Item>[] = []
  for (const hunk of hunks.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1)
    const isAtSameGap = last?.from === hunk.to
    if (last && (hunk.from < last.to || isAtSameGap)) {
      last.to = Math.max(last.to, hunk.to)
      last.hunks.push(hunk)
    } else groups.push({ from: hunk.from, to: hunk.to, hunks: [hunk] })
  }
  return groups
}

function applied<Item>(base: Item[], from: number, to: number, hunks: Hunk<Item>[]): Item[] {
  const pieces = hunks.flatMap((hunk, index) => [...base.slice(hunks[index - 1]?.to ?? from, hunk.from), ...hunk.items])
  return [...pieces, ...base.slice(hunks.at(-1)?.to ?? from, to)]
}
