import { keepWithin } from '../../domain/imports/limits'
import { type Block, countLineFeeds, type Document, newBlock, sliceSpans } from './blocks'
import { findDiagrams } from './diagrams'
import { opensWithSign } from './typed'

export function readPlain(text: string): Document {
  const lines = linesOf(text)
  // Where no empty line parts anything, a line is a paragraph.
  const adjacent = lines.join('\n').trim().includes('\n\n') ? 'line' : 'paragraph'
  const blocks = lines.flatMap((raw, index): Block[] => {
    if (raw === '') return []
    const loose = Boolean(lines[index - 1])
    const start = loose ? adjacent : 'paragraph'
    const block = newBlock('text', index + 1, raw.trim(), { raw, start, loose, indent: indentOf(raw) })
    if (!opensWithSign(lines, index)) return [block]
    const spans = [{ text: raw.trim().charAt(0), marks: [], literal: true }, ...sliceSpans(block.spans, 1)]
    return [{ ...block, spans, loose: false }]
  })
  return { blocks: withDiagrams(blocks), skipped: [] }
}

export function linesOf(text: string): string[] {
  keepWithin('lines', countLineFeeds(text))
  return text.split('\n').map((line) => line.trimEnd())
}

export function indentOf(line: string): number {
  return line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length
}

/** Neighbouring lines of text that draw something become one preformatted block. */
export function withDiagrams(blocks: Block[]): Block[] {
  const slots = blocks.flatMap((block) => (block.start === 'paragraph' && !block.loose ? [null, block] : [block]))
  const lines = slots.map((block) => (block?.kind === 'text' ? block.raw : ''))
  for (const [from, to] of findDiagrams(lines)) {
    const first = slots[from] as Block
    const last = slots[to - 1] as Block
    slots.fill(null, from, to)
    slots[from] = { ...preformatted(first.line, lines.slice(from, to)), lastLine: last.lastLine, within: first.within }
  }
  return slots.filter((block) => block !== null)
}

export function preformatted(line: number, lines: string[]): Block {
  return newBlock('preformatted', line, dedent(lines).join('\n'), { lastLine: line + lines.length - 1 })
}

export function dedent(lines: string[]): string[] {
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.length - line.trimStart().length) : least),
    Number.POSITIVE_INFINITY,
  )
  return lines.map((line) => line.slice(margin))
}
