import { diffArrays } from 'diff'
import { isEqual } from '../canonical-json'
import { likeness } from '../likeness'
import { LOOKAHEAD, MIN_LIKENESS } from '../three-way'
import { isWord } from '../words/split'
import { type Line, type Shape, type Token, toLines } from './lines'
import type { Mark, RichText } from './nodes'
import type { Diagram } from './pictures'

/** Beyond this many edits an alignment costs more than it tells, and the text is shown as replaced. */
const MAX_EDITS = 2000

export interface DiffPart {
  change: 'same' | 'added' | 'removed'
  text: string
  marks: Mark[]
  mention: boolean
  diagram?: Diagram
}

/** One paragraph. A side is null where the paragraph does not exist. */
export interface DiffLine {
  before: Shape | null
  after: Shape | null
  parts: DiffPart[]
}

/** Every paragraph of both documents: aligned first, then compared by words that carry their formatting. */
export function diffRichText(before: RichText, after: RichText): DiffLine[] {
  return align(toLines(before), toLines(after)).flatMap((run) =>
    run.same ? run.before.map((line, index) => diffLine(line, run.after[index])) : pairUp(run.before, run.after),
  )
}

export function isChanged(line: DiffLine): boolean {
  return !isEqual(line.before, line.after) || line.parts.some((part) => part.change !== 'same')
}

interface Run<Item> {
  same: boolean
  before: Item[]
  after: Item[]
}

/** Alternating runs of common and differing items. */
function align<Item extends { key: string }>(before: Item[], after: Item[]): Run<Item>[] {
  const keys = (items: Item[]): string[] => items.map((item) => item.key)
  const changes = diffArrays(keys(before), keys(after), { maxEditLength: MAX_EDITS })
  if (!changes) return [{ same: false, before, after }]

  const runs: Run<Item>[] = []
  let from = 0
  let to = 0
  for (const { added, removed, count } of changes) {
    const run = {
      same: !added && !removed,
      before: added ? [] : before.slice(from, from + count),
      after: removed ? [] : after.slice(to, to + count),
    }
    from += run.before.length
    to += run.after.length
    appendRun(runs, run)
  }
  return runs
}

function appendRun<Item>(runs: Run<Item>[], run: Run<Item>): void {
  const last = runs.at(-1)
  if (last?.same !== run.same) runs.push(run)
  else {
    last.before = last.before.concat(run.before)
    last.after = last.after.concat(run.after)
  }
}

function pairUp(removed: Line[], added: Line[]): DiffLine[] {
  if (removed.length === 1 && added.length === 1) return [diffLine(removed[0], added[0])]
  const result: DiffLine[] = []
  let next = 0
  for (const line of removed) {
    const offset = added.slice(next, next + LOOKAHEAD).findIndex((other) => similarity(line, other) >= MIN_LIKENESS)
    if (offset < 0) result.push(diffLine(line, undefined))
    else {
      for (const skipped of added.slice(next, next + offset)) result.push(diffLine(undefined, skipped))
      result.push(diffLine(line, added[next + offset]))
      next += offset + 1
    }
  }
  return result.concat(added.slice(next).map((line) => diffLine(undefined, line)))
}

function similarity(a: Line, b: Line): number {
  const words = (line: Line): Set<string> => new Set(line.tokens.map((token) => token.text).filter(isWord))
  return words(a).size > 0 ? likeness(words(a), words(b)) : 0
}

function diffLine(before: Line | undefined, after: Line | undefined): DiffLine {
  const runs: Run<Token>[] = []
  align(before?.tokens ?? [], after?.tokens ?? []).forEach((run, index, all) => {
    // A lone space between two edits would chop one rewritten phrase into single words.
    const isGap = index > 0 && index < all.length - 1 && run.before.length === 1 && run.before[0]?.text === ' '
    appendRun(runs, isGap ? { ...run, same: false } : run)
  })
  const parts = runs
    .flatMap(withoutCommonEnds)
    .flatMap((run) =>
      run.same ? toParts(run.after, 'same') : [...toParts(run.before, 'removed'), ...toParts(run.after, 'added')],
    )
  return { before: before?.shape ?? null, after: after?.shape ?? null, parts }
}

/** Joining edits across a gap can take in a space that both sides start or end with. */
function withoutCommonEnds(run: Run<Token>): Run<Token>[] {
  const { same, before, after } = run
  const isCommon = (at: number): number =>
    Number(!same && before.length > 1 && after.length > 1 && before.at(at)?.key === after.at(at)?.key)
  const head = isCommon(0)
  const tail = isCommon(-1)
  const slice = (isSame: boolean, from: (length: number) => [number, number]): Run<Token> => ({
    same: isSame,
    before: before.slice(...from(before.length)),
    after: after.slice(...from(after.length)),
  })
  return [
    slice(true, () => [0, head]),
    slice(same, (length) => [head, length - tail]),
    slice(true, (length) => [length - tail, length]),
  ]
}

function toParts(tokens: Token[], change: DiffPart['change']): DiffPart[] {
  const parts: DiffPart[] = []
  for (const { text, marks, mention, diagram } of tokens) {
    const last = parts.at(-1)
    const continues = last && !last.mention && !last.diagram && !mention && !diagram && isEqual(last.marks, marks)
    if (continues) last.text += text
    else parts.push({ change, text, marks, mention, ...(diagram && { diagram }) })
  }
  return parts
}
