import type { Findings } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import type { NumberedRule } from '../../domain/ledger/numbering'
import { msg } from '../../domain/messages/message'
import { compareRules, isWithinRule } from '../../domain/rule-numbers'
import { oneLine } from '../../domain/text'
import type { Container } from '../document/blocks'
import { type Block, type Document, textOf } from '../document/blocks'

/** In characters. A text with a longer line was not wrapped. */
const MAX_WRAPPED_WIDTH = 130
/** A line that takes this share of the widest one counts as full. */
const FULL_LINE = 0.7

export interface RulesReading extends Omit<Findings, 'entries'> {
  rules: (NumberedRule & { line: number })[]
}

/** One line of a rulebook, without its markup. */
interface Line {
  line: number
  text: string
  /** It goes on with the sentence of the line before. */
  isWrapped: boolean
}

/** "8.", "8.6.4 ", "§ 8.6.4a" or "702.19b." at the start of a line. The groups are its digits and its letter. */
const NUMBER = /^(?:§ ?|rule )?(\d{1,3}(?:\.\d{1,3}){0,5})(?:\.?([a-z])\b)?(?:[.):]?(?:\s+|$)|\.(?=\p{Lu}))/iu
/** "a. " or "(b) ", which stands for that letter of the rule above. */
const LETTER = /^\(?([a-z])[.)]\s+/
/** A rule of more characters has probably taken in an appendix, or rules whose numbers were not found. */
const LONG_RULE = 5000
/** A document with this many dotted numbers in order, and few questions, is a rulebook. */
const MIN_RULES = 30

/** Reads the rules of a book that numbers them. A line that starts with no number in order belongs to the rule above. */
export function readRules(document: Document): RulesReading {
  const lines = linesIn(document.blocks)
  const starts = ruleStarts(lines)
  const reading: RulesReading = { rules: [], skipped: [...document.skipped], warnings: [...(document.warnings ?? [])] }
  const preface: Line[] = []
  for (const current of lines) {
    const { line, text, isWrapped } = current
    const last = reading.rules.at(-1)
    const start = starts.get(current) ?? (last && !isWrapped ? letteredStart(text, last.number) : undefined)
    if (start) keepWithin('entries', reading.rules.push({ line, number: start.number, text: text.slice(start.length) }))
    else if (!last) preface.push(current)
    else {
      last.text += last.text && (isWrapped ? ' ' : '\n')
      last.text += text
      const stray = isWrapped ? undefined : numberOf(current)?.number
      if (stray?.includes('.'))
        reading.warnings.push({ line, message: msg('import.ruleOutOfOrder', { stray, number: last.number }) })
    }
  }
  const text = preface.map((line) => line.text).join('\n')
  if (preface[0]) reading.skipped.push({ line: preface[0].line, reason: msg('import.beforeFirstRule'), text })
  for (const { line, number } of reading.rules.filter((rule) => rule.text.length > LONG_RULE))
    reading.warnings.push({ line, message: msg('import.ruleVeryLong', { number }) })
  return reading
}

export function looksLikeRules({ blocks }: Document): boolean {
  const lines = linesIn(blocks)
  const dotted = [...ruleStarts(lines).values()].filter(({ number }) => number.includes('.')).length
  return dotted >= MIN_RULES && lines.filter(({ text }) => text.endsWith('?')).length < dotted / 10
}

/** A list's own number is put back before its item, since a converter takes "8. Runs" for a list. */
function linesIn(blocks: Block[]): Line[] {
  const opened = new Set<Container>()
  const lines = blocks.flatMap((block): Omit<Line, 'isWrapped'>[] => {
    if (block.rows) return block.rows.map((row) => ({ line: block.line, text: row.flat().map(textOf).join(' ') }))
    const item = block.within.at(-1)
    const label = item?.type === 'item' && !opened.has(item) ? `${item.number === null ? '•' : `${item.number}.`} ` : ''
    if (item) opened.add(item)
    const texts = block.kind === 'rule' ? [] : (label + textOf(block)).split('\n')
    return texts.map((text, offset) => ({ line: block.line + offset, text }))
  })
  const filled = lines.map(({ line, text }) => ({ line, text: oneLine(text) })).filter(({ text }) => text !== '')
  const width = filled.reduce((most, { text }) => Math.max(most, text.length), 0)
  return filled.map((current, index) => {
    const above = filled[index - 1]
    // Only a text with no long line is wrapped, and there a line is full if the next word would not have fitted.
    const isFull =
      above?.line === current.line - 1 && width <= MAX_WRAPPED_WIDTH && above.text.length > FULL_LINE * width
    const continues = above && /[\p{L},]$/u.test(above.text) && /^\p{Ll}{2}/u.test(current.text)
    return { ...current, isWrapped: Boolean(continues || (isFull && !/^(Example|Beispiel|•)/.test(current.text))) }
  })
}

interface Start {
  number: string
  /** Of the number as it is written, with the space after it. */
  length: number
}

function numberOf({ text }: Line): Start | undefined {
  const [written, digits = '', letter = ''] = NUMBER.exec(text) ?? []
  return written ? { number: digits + letter.toLowerCase(), length: written.length } : undefined
}

function letteredStart(text: string, last: string): Start | undefined {
  const [written, letter = ''] = LETTER.exec(text) ?? []
  const lastLetter = /[a-z]$/.exec(last)?.[0]
  const isNext = lastLetter ? letter.charCodeAt(0) === lastLetter.charCodeAt(0) + 1 : letter === 'a'
  return written && isNext ? { number: last.replace(/[a-z]?$/, letter), length: written.length } : undefined
}

/**
 * The lines that start rules: the longest run of numbers that rise. That leaves out a table of contents, and a reference
 * that happens to start a line. Of two lines with one number, the later wins.
 */
function ruleStarts(lines: Line[]): Map<Line, Start> {
  interface Link {
    line: Line
    start: Start
    before?: Link
  }
  const all = lines.flatMap((line) => {
    const start = numberOf(line)
    return start ? { line, start } : []
  })
  // A plain number is a chapter's only if a dotted one follows it. Otherwise it is a step of a list, or an amount.
  const isDotted = all.some(({ start }) => start.number.includes('.'))
  const candidates = all.filter(
    ({ start }, index) =>
      !isDotted || start.number.includes('.') || opensChapter(start, all[index + 1]?.start, all[index + 2]?.start),
  )
  /** For each length, the run of that length which ends with the lowest number. */
  const runs: Link[] = []
  for (const { line, start } of candidates) {
    let low = 0
    for (let high = runs.length; low < high; ) {
      const middle = (low + high) >> 1
      if (compareRules((runs[middle] as Link).start.number, start.number) < 0) low = middle + 1
      else high = middle
    }
    runs[low] = { line, start, before: runs[low - 1] }
  }
  const starts = new Map<Line, Start>()
  for (let link = runs.at(-1); link; link = link.before) starts.set(link.line, link.start)
  return starts
}

/** "7" opens a chapter before "7.1", and also before "700" and "700.1". */
function opensChapter({ number }: Start, next: Start | undefined, afterNext: Start | undefined): boolean {
  if (next?.number.includes('.')) return isWithinRule(next.number, number)
  return next !== undefined && next.number === `${number}00` && opensChapter(next, afterNext, undefined)
}
