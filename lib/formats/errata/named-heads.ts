// Errata with no page, headed by the name of a card, a unit or a rule.
import { takePages } from '../../domain/pages'
import { oneLine } from '../../domain/text'
import { type Block, isBold, textOf } from '../document/blocks'
import { isAside, markerIn } from '../document/markers'
import { isRule, typedItem } from '../document/typed'
import { isShouted } from '../faq/headings'
import { endsInQuestion } from '../faq/lines'
import { type Head, INSTRUCTION, lineOf } from './heads'
import { correctionIn, isLabelAlone, labelIn, splitAtLabels } from './wording'

export const SAYS_ERRATA = /(?<!non-)errat(a|um)|korrektur|corrections/i
/** Headings that open some other part of a document. */
const OTHER_PART =
  /\b(faqs?|questions|fragen|clarifications|rulings|introduction|contents|credits|changelog|version)\b/i
/** "Errata & Archive" heads more than errata. */
const AND_MORE = /errata (&|and|und) /i
/** In characters. A longer line is text. */
const MAX_NAME = 100
/** A longer line in plain type that mentions errata is the start of a sentence. */
const MAX_TITLE_WORDS = 5
/** How many lines ahead an answer's source is looked for. */
const SOURCE_REACH = 20
/** "Salt Barge: Change…" or "Salt Barge – Change…". */
const AFTER_NAME = /:\s|\s[-–—]\s|\s(?=(?:should|now) reads?\b)/g

/** How a line is set. Heads of one list are set alike. */
export function appearanceOf(block: Block): string {
  if (block.kind === 'heading') return `heading ${block.level}`
  if (block.spans.every((span) => isBold(span) || !/[\p{L}\p{N}]/u.test(span.text))) return 'bold'
  return block.caption || isShouted(textOf(block)) ? 'shouted' : 'plain'
}

export function isQuestion(block: Block): boolean {
  const marker = markerIn(textOf(block))
  return marker?.field === 'question' && !marker.weak
}

/** Whether a block opens a question in any layout. */
export function asks(block: Block): boolean {
  const bold = block.spans.slice(
    0,
    Math.max(
      0,
      block.spans.findIndex((span) => !isBold(span)),
    ),
  )
  return isQuestion(block) || endsInQuestion(textOf(block)) || endsInQuestion(textOf({ spans: bold }))
}

/**
 * Finds the heads that are names, by their blocks' indexes. A name heads an erratum if a sure correction follows it. Below
 * a heading that says "Errata", or throughout with `isAllErrata`, any text will do. `paged` are the heads that have pages.
 */
export function findNamedHeads(blocks: Block[], paged: Map<number, Head>, isAllErrata: boolean): Map<number, Head> {
  const zones = errataZones(blocks, isAllErrata)
  const pagedAppearances = new Set([...paged.keys()].map((index) => appearanceOf(blocks[index] as Block)))
  const found = new Map<number, Head>()
  /** What the last line belongs to. */
  let open: 'paged' | 'named' | 'entry' | null = null

  for (const [index, block] of blocks.entries()) {
    const above = blocks[index - 1]
    const appearance = appearanceOf(block)
    const readings = paged.has(index) ? [] : [nameAbove(blocks, index, zones[index]), nameBefore(block, zones[index])]
    const head = readings.find((reading) => reading && !reading.isWeak) ?? readings.find(Boolean)
    // The line after a head, a label, a colon or a question is their text, however it looks.
    const isAwaited =
      above !== undefined &&
      block.kind !== 'heading' &&
      ((paged.get(index - 1) ?? found.get(index - 1))?.text === '' || awaitsText(above))
    const standsOut = appearance !== 'plain' && appearance !== 'shouted'
    const startsAfresh =
      block.start === 'paragraph' || !block.loose || standsOut || /[.!"”’]$/.test(above ? textOf(above) : '.')
    // New wording has names and instructions of its own, and so may an answer.
    const isWithin =
      (open === 'paged' && !(standsOut && pagedAppearances.has(appearance)) && !isLabelled(blocks, index)) ||
      (open === 'entry' && !zones[index] && !standsOut && !isLabelled(blocks, index))
    const isPlaced = head && (zones[index] || ((head.text === '' || open === 'named') && standsAlone(blocks, index)))
    if (head && isPlaced && !isAwaited && startsAfresh && !isWithin && !(head.isWeak && paged.size > 0))
      found.set(index, head)

    if (paged.has(index)) open = 'paged'
    else if (found.has(index)) open = 'named'
    else if (asks(block)) open = 'entry'
    else if (block.kind === 'heading' || block.kind === 'rule' || isRule(textOf(block))) open = null
  }
  return withoutOddOnes(new Map([...found].map(([index, head]) => [index, withPages(head)])), blocks)
}

/** "Setup (p. 4)" names a page after all. */
function withPages(head: Head): Head {
  const { pages, rest } = takePages(head.title)
  return pages.length > 0
    ? { ...head, pages, title: oneLine(rest.replace(/\(\s*\)/, '')).replace(/^[,:–—-]\s*|\s*[,:–—-]$/g, '') }
    : head
}

/** Among questions, an item of a list is part of something else, and so is whatever stands before an answer's source. */
export function standsAlone(blocks: Block[], index: number): boolean {
  const block = blocks[index] as Block
  if (block.kind === 'heading') return true
  const ahead = blocks.slice(index + 1, index + SOURCE_REACH)
  const next = ahead.find((other) => other.kind !== 'text' || asks(other) || markerIn(textOf(other)))
  return block.within.length === 0 && !typedItem(textOf(block)) && markerIn(textOf(next ?? block))?.field !== 'source'
}

function awaitsText(block: Block): boolean {
  const text = textOf(block)
  return asks(block) || isLabelAlone(block) || (text.endsWith(':') && correctionIn(text) !== null)
}

function isLabelled(blocks: Block[], index: number): boolean {
  const next = blocks
    .slice(index + 1, index + 10)
    .flatMap(splitAtLabels)
    .map((block) => labelIn(block)?.field)
  return next[0] !== undefined && next.includes('old') && next.includes('new')
}

/** A name on a line of its own, with the correction below it. */
function nameAbove(blocks: Block[], index: number, isInZone = false): Head | null {
  const block = blocks[index] as Block
  const next = blocks[index + 1]
  const name = lineOf(block).replace(/:$/, '')
  if (!next || !isName(name) || labelIn(block) || asks(next) || markerIn(textOf(next))) return null
  const head = { pages: [], book: '', title: name, text: '' }
  const isPart = SAYS_ERRATA.test(name) || OTHER_PART.test(name)
  const label = labelIn(next)
  if (
    isLabelled(blocks, index) ||
    (label?.field === 'new' && (isInZone || SAYS_ERRATA.test(textOf(next).slice(0, label.length))))
  )
    return head
  const text = lineOf(next)
  if (next.kind === 'heading' || nameBefore(next, isInZone) || isPart) return null
  const correction = isName(text) ? null : correctionIn(text)
  if (correction === 'sure' || (correction && isInZone)) return head
  const isText = text !== '' && !(isName(text) && (appearanceOf(next) !== 'plain' || appearanceOf(block) === 'plain'))
  return isInZone && isText && block.start === 'paragraph' ? { ...head, isWeak: true } : null
}

/** A name that opens the line of its correction. */
function nameBefore(block: Block, isInZone = false): Head | null {
  const line = block.kind === 'text' && !labelIn(block) && !asks(block) ? lineOf(block) : ''
  if (markerIn(line)) return null
  const boldEnd = block.spans.findIndex((span) => !isBold(span) && /\p{L}/u.test(span.text))
  const bold = lineOf({ ...block, spans: block.spans.slice(0, Math.max(0, boldEnd)) })
  const cuts = [...line.slice(0, MAX_NAME).matchAll(AFTER_NAME)].map(({ index }) => index)
  const heads = [...(bold ? [bold.length] : []), ...cuts].flatMap((cut) => {
    const title = line.slice(0, cut).replace(/[\s:.–—-]+$/, '')
    const text = line.slice(cut).replace(/^[\s:–—-]+/, '')
    return isName(title) && text && !SAYS_ERRATA.test(title) ? { pages: [], book: '', title, text } : []
  })
  const sure = heads.find(({ text }) => correctionIn(text) === 'sure' || (isInZone && correctionIn(text)))
  const [first] = isInZone && (bold || block.start === 'paragraph') ? heads : []
  return sure ?? (first ? { ...first, isWeak: true } : null)
}

function isName(text: string): boolean {
  const isCommand = INSTRUCTION.exec(text)?.index === 0 && /\s\p{Ll}|["“‘\d]/u.test(text)
  const isSentence = /[.,;?"”’]$/.test(text) || correctionIn(text) === 'sure' || isCommand
  return (
    text.length <= MAX_NAME &&
    /^[\p{Lu}\p{Lo}\p{N}•§]/u.test(text) &&
    !isSentence &&
    !isAside(text) &&
    text.split(' ').length <= 12
  )
}

/** For each block, whether it stands below a heading that says "Errata", and before any question or other part. */
export function errataZones(blocks: Block[], isAllErrata: boolean): boolean[] {
  let zone: number | null = isAllErrata ? Number.NEGATIVE_INFINITY : null
  return blocks.map((block) => {
    const text = lineOf(block)
    const level = block.level ?? Number.POSITIVE_INFINITY
    const isTitle =
      block.start === 'paragraph' && block.within.length === 0 && !markerIn(text) && !/[.:]\s/.test(text.slice(4))
    const isShort = text.split(' ').length <= MAX_TITLE_WORDS || appearanceOf(block) !== 'plain'
    const isHeading = block.kind === 'heading' || (isTitle && isShort && isName(text.replace(/:$/, '')))
    if (isHeading && SAYS_ERRATA.test(text) && (isAllErrata || !(OTHER_PART.test(text) || AND_MORE.test(text))))
      zone = Math.min(zone ?? level, level)
    else if (isQuestion(block) || (isHeading && OTHER_PART.test(text))) zone = isAllErrata ? zone : null
    else if (!isAllErrata && (asks(block) || (block.kind === 'heading' && level <= (zone ?? 0)))) zone = null
    return zone !== null
  })
}

/** A head with no sign of a correction counts only if it is set as most heads are. */
function withoutOddOnes(heads: Map<number, Head>, blocks: Block[]): Map<number, Head> {
  const styleOf = ([index, { text }]: [number, Head]): string =>
    text ? 'inline' : appearanceOf(blocks[index] as Block)
  const sure = [...heads].filter(([, { isWeak }]) => !isWeak)
  const counts = new Map<string, number>()
  for (const style of (sure.length > 0 ? sure : [...heads]).map(styleOf))
    counts.set(style, (counts.get(style) ?? 0) + 1)
  // A card's own lines, such as "Action: Draw.", look like heads in a line, and may outnumber the real ones.
  const rank = ([style, count]: [string, number]): number =>
    count + (/^(heading|bold)/.test(style) && count > 1 ? heads.size : 0)
  const [[usual] = []] = [...counts].sort((a, b) => rank(b) - rank(a))
  return new Map([...heads].filter((entry) => !entry[1].isWeak || styleOf(entry) === usual))
}
