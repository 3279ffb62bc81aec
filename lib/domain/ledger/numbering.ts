import type { Moment } from '../dates/moment'
import { memoiseWeakly } from '../memoise'
import { isWithinRule } from '../rule-numbers'

/**
 * What is public of a printing with numbered rules: the numbers, and how they follow from the printing before. The text
 * is kept outside the ledger, which has its digest.
 */
export interface NewNumbering {
  publication: string
  /** The printing's name. One with the name of the latest replaces that. With the name and the text of any, it only dates that. */
  name: string
  date: string | null
  digest: string
  /** In the book's order. */
  numbers: string[]
  /** Those that are only a title for the rules within them. */
  headings: string[]
  /** The earlier number of each rule that had another, and null for each that is new. */
  previous: Record<string, string | null>
  reworded: string[]
}

export interface Numbering extends NewNumbering, Moment {
  /** The sequence since which it has been the latest printing. Replacing its text leaves that alone. */
  since: number
}

export interface NumberedRule {
  number: string
  /** Plain text, with a line for each paragraph. */
  text: string
}

/** The first line of a rule, if that is a title such as "Golden Rules" and no sentence. */
export function titleOfRule({ text }: NumberedRule): string | undefined {
  const [first = ''] = text.split('\n', 1)
  return first.length <= 80 && !/[.:!?]["”)]?$/.test(first) ? first : undefined
}

/** Gives the numberings of all publications, oldest first, with one more. */
export function withNumbering(all: readonly Numbering[], added: NewNumbering, moment: Moment): Numbering[] {
  const replaced = all.find(({ publication, name }) => publication === added.publication && name === added.name)
  if (replaced?.digest === added.digest)
    return all.map((numbering) => (numbering === replaced ? { ...replaced, date: added.date } : numbering))
  const since = replaced?.since ?? moment.sequence
  return [...all.filter((numbering) => numbering !== replaced), { ...added, ...moment, since }]
}

export const numbersOf = memoiseWeakly(({ numbers }: NewNumbering): ReadonlySet<string> => new Set(numbers))

/** A rule's number in the printing before, or null if it is new. */
export function previousNumber({ previous }: NewNumbering, number: string): string | null {
  return previous[number] === undefined ? number : previous[number]
}

/** By each number of the printing before: the number that the rule has in this one. A removed rule is not in it. */
export const successorsIn = memoiseWeakly((numbering: NewNumbering): ReadonlyMap<string, string> => {
  const pairs = numbering.numbers.map((number) => [previousNumber(numbering, number), number] as const)
  return new Map(pairs.flatMap(([before, number]) => (before === null ? [] : [[before, number]])))
})

/** The numbers, in `earlier`, of the rules that the printing after it lacks. */
export function removedRules(earlier: NewNumbering, numbering: NewNumbering): string[] {
  return earlier.numbers.filter((number) => !successorsIn(numbering).has(number))
}

/** How a printing differs from the one before it, in numbers of rules. */
export function countChanges(
  earlier: NewNumbering,
  numbering: NewNumbering,
): Record<'added' | 'moved' | 'reworded' | 'removed', number> {
  const previous = Object.values(numbering.previous)
  const added = previous.filter((number) => number === null).length
  const removed = removedRules(earlier, numbering).length
  return { added, moved: previous.length - added, reworded: numbering.reworded.length, removed }
}

/** What has become of a rule since one printing. */
export interface Trace {
  written: string
  /** The printing in which it had that number. */
  from: Numbering
  /** Null if it was removed. */
  today: string | null
  /** The latest printing that reworded it, or the one that removed it. */
  changedIn: Numbering | null
}

/** Follows a rule of `from` through the later ones among one publication's `printings`. */
export function traceRule(printings: readonly Numbering[], from: Numbering, written: string): Trace {
  const trace: Trace = { written, from, today: written, changedIn: null }
  let before = from
  for (const printing of printings.slice(printings.indexOf(from) + 1)) {
    if (trace.today === null) break
    if (isChanged(before, printing, trace.today)) trace.changedIn = printing
    trace.today = successorsIn(printing).get(trace.today) ?? null
    before = printing
  }
  return trace
}

/** The rules that a citation of this one rests on. A heading says nothing itself, so it stands for those within it. */
export function partsOfRule({ headings, numbers }: Numbering, number: string): string[] {
  return headings.includes(number) ? numbers.filter((inner) => isWithinRule(inner, number)) : [number]
}

function isChanged(before: Numbering, after: Numbering, number: string): boolean {
  return partsOfRule(before, number).some((part) => {
    const successor = successorsIn(after).get(part)
    return successor === undefined || after.reworded.includes(successor)
  })
}
