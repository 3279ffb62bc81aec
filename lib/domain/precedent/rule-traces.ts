import { lastDayOf } from '../dates/days'
import type { Numbering, Trace } from '../ledger/numbering'
import { numbersOf, traceRule } from '../ledger/numbering'
import type { View } from '../ledger/view'
import type { Publication } from '../register/items'
import { findItem } from '../register/lookup'
import type { RuleRange } from '../rule-numbers'
import { compareRules, inRuleOrder } from '../rule-numbers'

/** A publication's numbered printings, oldest first. */
export function numberingsOf(
  { numberings, register }: Pick<View, 'numberings' | 'register'>,
  publication: Publication | null | undefined,
): Numbering[] {
  return publication ? numberings.filter((one) => findItem(register.publications, one.publication) === publication) : []
}

/** Rule numbers as someone wrote them, with what is known of when. */
export interface WrittenRules {
  rules?: string[]
  ranges?: RuleRange[]
  /** The printing that they name. */
  printing?: string
  /** The sequence at which the ledger first had them. Without it, they are being written now. */
  since?: number
  /** When they were written, if that was before the ledger had them. */
  date?: string | null
  /** They come from an archive that gives no date, so they may be of any age. */
  isUndated?: boolean
}

export interface TracedRules {
  /** As numbered today. A removed rule is not among them. */
  rules: string[]
  traces: Trace[]
  /** The numbers that no printing has, or that are of a printing which was never imported. */
  unknown: string[]
  /** Where they may be older than the printing that they are taken for: the other rules that they would then mean. */
  rivals: Trace[]
}

/**
 * Follows rule numbers to the latest printing. They mean the printing that they name. Otherwise they mean the one that
 * was the latest when they were written or, if that lacks a number, the nearest that has it.
 */
export function traceRules(printings: Numbering[], written: WrittenRules): TracedRules {
  const { rules = [], ranges = [], printing } = written
  if (printings.length === 0) return { rules, traces: [], unknown: [], rivals: [] }
  const meant =
    printing === undefined ? latestThen(printings, written) : printings.find(({ name }) => name === printing)
  // A translation keeps the numbers, but another version may not.
  if (!meant && /\d/.test(printing ?? '')) return { rules: [], traces: [], unknown: rules, rivals: [] }
  const start = meant ?? latestThen(printings, written)
  const at = printings.indexOf(start)
  const nearest = meant && printing ? [start] : [...printings.slice(0, at + 1).reverse(), ...printings.slice(at + 1)]
  const isInRange = (number: string): boolean =>
    ranges.some(([from, to]) => compareRules(from, number) <= 0 && compareRules(number, to) <= 0)
  const numbers = ranges.length > 0 ? inRuleOrder([...rules, ...start.numbers.filter(isInRange)]) : rules
  const traces = numbers.flatMap((number) => {
    const from = nearest.find((candidate) => numbersOf(candidate).has(number))
    return from ? traceRule(printings, from, number) : []
  })
  const unknown = numbers.filter((number) => !traces.some((trace) => trace.written === number))
  const today = traces.flatMap((trace) => trace.today ?? [])
  const earlier = printing === undefined && mayPredate(written, start) ? printings.slice(0, at) : []
  const rivals = traces.flatMap((trace) =>
    earlier
      .filter((other) => numbersOf(other).has(trace.written))
      .map((other) => traceRule(printings, other, trace.written))
      .filter((rival) => rival.today !== trace.today)
      .slice(-1),
  )
  return { rules: inRuleOrder(printing === undefined ? [...today, ...unknown] : today), traces, unknown, rivals }
}

/** A printing with no date came out no later than the day on which it was imported. */
function mayPredate({ date, isUndated = false }: WrittenRules, printing: Numbering): boolean {
  return date ? !printing.date && date < printing.recordedAt.slice(0, 10) : isUndated
}

/** What was written before the first printing was imported, or before its date, means that one. */
function latestThen(printings: Numbering[], { since = Number.POSITIVE_INFINITY, date }: WrittenRules): Numbering {
  const wasOut = (printing: Numbering): boolean =>
    printing.since <= since && !(date && printing.date && lastDayOf(date) < printing.date)
  return (printings.findLast(wasOut) ?? printings[0]) as Numbering
}
