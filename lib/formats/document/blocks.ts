import type { Skipped, Warning } from '../../domain/imports/entry'
import type { Mark } from '../../domain/richtext/nodes'
import type { Diagram } from '../../domain/richtext/pictures'

export interface Span {
  /** A line feed in it is where a wrapped line was joined on. */
  text: string
  marks: Mark[]
  /** Escaped in the file, so never a marker, a bullet or a question mark. */
  literal?: boolean
  /** The text is a ruling's id, linked to its page. */
  mention?: boolean
  /** The text stands for a picture that is stored here, as an export writes one. */
  diagram?: Diagram
  /** The page shows it only when a reader asks, as it does a spoiler. */
  hidden?: boolean
}

/** Blocks in one quote or list item share the same object. */
export type Container = { type: 'quote' } | { type: 'item'; number: number | null }

/** One line of a document, whatever format it came in. */
export interface Block {
  kind: 'text' | 'heading' | 'preformatted' | 'table' | 'rule'
  line: number
  lastLine: number
  /** As the file has it or, where the file is not text, as it reads. */
  raw: string
  /** It has the same `raw` as the block before, being on the same line. */
  continues?: boolean
  spans: Span[]
  /** How it follows the block before. */
  start: 'paragraph' | 'line' | 'wrap'
  /** The file does not say whether that start was meant, or is only where a long line wrapped. */
  loose: boolean
  /** Its indent, in characters. */
  indent: number
  within: Container[]
  /** A heading's level. Level 0 is the document's title. */
  level?: number
  /** A table's rows, each with the blocks of each cell. */
  rows?: Block[][][]
  /** It captions what follows, as a term does its definition. */
  caption?: boolean
}

/** Blocks on a longer line than this each show only their own part of it. */
export const MAX_SHARED = 5000

/** Keeps a damaged file from making one cell thousands of columns wide. */
export const MAX_SPAN = 20

export interface Document {
  blocks: Block[]
  /** What has no place among the blocks, such as images and page numbers. */
  skipped: Skipped[]
  /** What its reader could not be sure of. */
  warnings?: Warning[]
  /** All the text that the file holds, taken by a cruder path than the blocks. What was read is checked against it. */
  witness?: string
}

export function newBlock(kind: Block['kind'], line: number, text: string, fields: Partial<Block> = {}): Block {
  const spans = text ? [{ text, marks: [] }] : []
  return {
    kind,
    line,
    lastLine: line,
    raw: text,
    spans,
    start: 'paragraph',
    loose: false,
    indent: 0,
    within: [],
    ...fields,
  }
}

export function textOf({ spans }: Pick<Block, 'spans'>): string {
  return spans.map((span) => span.text).join('')
}

/** The text with what was escaped blanked out, at the same offsets. */
export function shapeOf({ spans }: Pick<Block, 'spans'>): string {
  return spans.map(({ text, literal }) => (literal ? '¤'.repeat(text.length) : text)).join('')
}

export function hasHidden(blocks: Block[]): boolean {
  return blocks.some(
    (block) => block.spans.some((span) => span.hidden && span.text.trim()) || hasHidden(block.rows?.flat(2) ?? []),
  )
}

export function isBold(span: Span | undefined): boolean {
  return span?.marks.some((mark) => mark.type === 'bold') ?? false
}

export function sliceSpans(spans: Span[], from: number, to = Number.POSITIVE_INFINITY): Span[] {
  const sliced: Span[] = []
  let offset = 0
  for (const span of spans) {
    if (offset >= to) break
    const text = span.text.slice(Math.max(0, from - offset), to - offset)
    if (text) sliced.push({ ...span, text })
    offset += span.text.length
  }
  return sliced
}

export function trimSpans(spans: Span[]): Span[] {
  const text = textOf({ spans })
  const from = text.length - text.trimStart().length
  const to = text.trimEnd().length
  return from === 0 && to === text.length ? spans : sliceSpans(spans, from, to)
}

/** Cuts a block at ascending offsets. */
export function cutBlock(block: Block, offsets: number[]): Block[] {
  const pieces: Span[][] = [[]]
  let offset = 0
  for (const span of block.spans) {
    let from = 0
    for (let cut = offsets[pieces.length - 1]; cut !== undefined && cut <= offset + span.text.length; ) {
      pieces.at(-1)?.push({ ...span, text: span.text.slice(from, cut - offset) })
      from = cut - offset
      pieces.push([])
      cut = offsets[pieces.length - 1]
    }
    pieces.at(-1)?.push({ ...span, text: span.text.slice(from) })
    offset += span.text.length
  }

  let line = block.line
  return pieces.map((spans, index) => {
    const text = textOf({ spans })
    const first = line + countLineFeeds(text.slice(0, text.length - text.trimStart().length))
    line += countLineFeeds(text)
    const piece = { ...block, line: first, spans: trimSpans(spans.filter((span) => span.text)) }
    const isShared = block.raw.length <= MAX_SHARED
    if (!isShared) piece.raw = text
    return index === 0 ? piece : { ...piece, continues: isShared, start: 'line', loose: false }
  })
}

export function countLineFeeds(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** A stretch of blocks as the file has it. */
export function originalOf(blocks: Block[]): string {
  return blocks
    .map((block, index) => {
      const text = index > 0 && block.continues ? '' : block.raw
      return text && (block.start === 'paragraph' ? '\n\n' : '\n') + text
    })
    .join('')
    .trim()
}
