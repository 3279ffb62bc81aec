import { z } from 'zod'
import { zodError } from './input'
import { msg } from './messages/message'
import { oneLine } from './text'

/** The rules from one number to another, both included. */
export type RuleRange = [from: string, to: string]

/** A longer range is kept as its two ends. */
const MAX_RANGE = 200
/** "8", "8.6.4" or "702.19b". The letter may be written "8.6.4(b)" or "8.6.4.b". */
const NUMBER = String.raw`\d{1,3}(?:\.\d{1,3}){0,5}(?:\.?[a-z]| ?\([a-z]\))?(?![\p{L}\d]|\.\d)`
const LETTER = String.raw`[a-z](?![\p{L}\d])`
/** "8.6.4–8.6.7", "8.6.4-7" or "8.6.4a to c". */
const RANGE = `${NUMBER}(?:(?: ?[-–—] ?| (?:to|through|bis) )(?:${NUMBER}|${LETTER}))?`
const MARKER = String.raw`§§?|(?<!\p{L})(?:rules?|sections?|sec\.|steps?|regeln?|abschnitt|ziffer|ziff\.)`
const AND = '(?:, ?(?:(?:&|and|und) )?| (?:&|and|und) )'
const LIST = `${RANGE}(?:${AND}(?:(?:${MARKER}) ?)?(?:${RANGE}|(?<=[a-z]${AND})${LETTER}(?= *(?:$|[,.&)]|and|und))))*`
/** A list after a word that announces it, or one that starts with a dotted number. */
const RULES = new RegExp(
  String.raw`(?:(?<marker>${MARKER}) ?|(?<![\p{L}\d.,#/-])(?=\d{1,3}\.\d)|(?<=^\p{Lu}{2,4})(?<!V)(?=\d{1,3}\.\d))(?<list>${LIST})`,
  'iu',
)
const LATER_TITLE = /^,? (?:of|in|from|der|des|im) (?:the |den )?(\p{Lu}.*)/u
const BARE = new RegExp(`^(?:(?:${MARKER}) ?)?(${LIST})\\.?$`, 'iu')

export interface RulePinpoint {
  /** Every number that is named. A range within one rule or section is written out. */
  rules: string[]
  /** The other ranges. Only the rulebook knows what stands between their ends. */
  ranges: RuleRange[]
  /** The text before the numbers, and before any word that announces them. */
  before: string
  /** The word that announces them, such as "§" or "rule". It may also be the end of a title. */
  marker: string
  /** The title that follows the numbers, as in "rule 2.3 of the Core Rules". Empty if there is none. */
  laterTitle: string
}

/** Finds the first list of rule numbers in one line: "8.6.4", "§ 8.6.4a", "rules 8.6.4–7 and 9.1". */
export function findRules(text: string): RulePinpoint | null {
  const match = RULES.exec(text)
  const { marker = '', list = '' } = match?.groups ?? {}
  const read = match && readList(list)
  if (!read) return null
  const laterTitle = LATER_TITLE.exec(text.slice(match.index + match[0].length))?.[1] ?? ''
  return { ...read, before: text.slice(0, match.index), marker, laterTitle }
}

/** A number after a word that announces it, or one with too many parts to be an amount: "8.6.4" or "8.6a". */
const IN_PROSE = new RegExp(
  String.raw`(?:(?:${MARKER}|(?<!\p{L})CR) ?|(?<![\p{L}\d.])(?=\d+\.\d+(?:\.\d|[a-z])))(${NUMBER})`,
  'giu',
)

/** The dotted numbers that a sentence gives as rules, as in "costs cannot be avoided (1.15.1a)". */
export function rulesMentionedIn(text: string): string[] {
  return [...text.matchAll(IN_PROSE)]
    .map(([, number = '']) => tidy(number.toLowerCase()))
    .filter((number) => number.includes('.'))
}

/** The numbers that someone typed, or null if the text is anything else or has a range that cannot be written out. */
export function readRuleNumbers(typed: string): string[] | null {
  const text = oneLine(typed)
  const read = text === '' ? { rules: [], ranges: [] } : readList(BARE.exec(text)?.[1] ?? '')
  return read?.ranges.length === 0 ? read.rules : null
}

function readList(list: string): Pick<RulePinpoint, 'rules' | 'ranges'> | null {
  const rules: string[] = []
  const ranges: RuleRange[] = []
  for (const [item] of list.matchAll(new RegExp(String.raw`${RANGE}|(?<!\p{L})${LETTER}`, 'giu'))) {
    const [first = '', last] = item.toLowerCase().split(/ ?[-–—] ?| (?:to|through|bis) /)
    const from = /^\d/.test(first) ? tidy(first) : (rules.at(-1) ?? '').replace(/[a-z]$/, first)
    const to = last === undefined ? from : completed(from, tidy(last))
    if (compareRules(from, to) > 0) return null
    const between = siblingsBetween(from, to)
    rules.push(...(between ?? [from, to]))
    if (!between) ranges.push([from, to])
  }
  return rules.length > 0 ? { rules: inRuleOrder(rules), ranges } : null
}

function tidy(written: string): string {
  return written.replace(/[. (]+([a-z])\)?$/, '$1')
}

/** The end of a range may leave out what repeats: "8.6.4–7", or "8.6.4a–c". */
function completed(from: string, end: string): string {
  if (/^[a-z]$/.test(end)) return from.replace(/[a-z]?$/, end)
  return end.includes('.') ? end : from.replace(/\d+[a-z]?$/, end)
}

function siblingsBetween(from: string, to: string): string[] | null {
  const isLettered = /[a-z]$/.test(from)
  if (parentRule(from) !== parentRule(to) || isLettered !== /[a-z]$/.test(to)) return null
  const first = stepsOf(from).at(-1) ?? 0
  const count = (stepsOf(to).at(-1) ?? 0) - first + 1
  if (count > MAX_RANGE) return null
  const nth = (step: number): string =>
    isLettered ? from.replace(/[a-z]$/, String.fromCharCode(step)) : from.replace(/\d+$/, String(step))
  return count === 1 ? [from] : Array.from({ length: count }, (_, offset) => nth(first + offset))
}

function stepsOf(number: string): number[] {
  return (number.match(/\d+|[a-z]/g) ?? []).map((step) => (/\d/.test(step) ? Number(step) : step.charCodeAt(0)))
}

/** Sorts numbers as a rulebook does: 8.6, 8.6.4, 8.6.4a, 8.6.10. */
export function compareRules(a: string, b: string): number {
  const ofA = stepsOf(a)
  const ofB = stepsOf(b)
  const at = ofA.findIndex((step, index) => step !== ofB[index])
  return at < 0 ? ofA.length - ofB.length : (ofA[at] ?? 0) - (ofB[at] ?? -1)
}

export function inRuleOrder(rules: readonly string[]): string[] {
  return [...new Set(rules)].sort(compareRules)
}

/** 8.6.4 for 8.6.4a, and 8.6 for 8.6.4. Empty for a chapter. */
export function parentRule(number: string): string {
  return number.replace(/[a-z]$|\.?\d+$/, '')
}

/** The rule and those that it stands in, innermost first. */
export function ruleAndParents(number: string): string[] {
  return number ? [number, ...ruleAndParents(parentRule(number))] : []
}

/** Whether a rule is `outer`, or stands in it. */
export function isWithinRule(number: string, outer: string): boolean {
  return ruleAndParents(number).includes(outer)
}

export const ruleNumber = z.string().regex(/^\d{1,3}(\.\d{1,3}){0,5}[a-z]?$/, zodError('ruleset.notRuleNumber'))
export const ruleList = z
  .array(ruleNumber)
  .max(1000, zodError('input.tooBig', { label: msg('label.rules'), type: 'array', max: 1000 }))
  .overwrite(inRuleOrder)
