import { type Block, cutBlock, shapeOf, sliceSpans } from '../document/blocks'
import { type Field, INNER_ANSWER, INNER_SOURCE, type Marker, markerIn } from '../document/markers'
import { typedItem } from '../document/typed'

/** A block, and what it is in a FAQ. The recogniser settles the roles in turn. */
export interface Line {
  block: Block
  /** A `statement` opens an entry that has no marker. A `label` is bold text that asks nothing. */
  role: Field | 'statement' | 'label' | 'heading' | 'rule' | 'text'
  marker: Marker | null
  /** What shows that the line is a question. */
  layout?: 'marked' | 'heading' | 'bold' | 'plain'
  /** How a heading that has no level is set off. Headings of one style are siblings. */
  style?: string
}

/** How far a line looks ahead for the rest of its entry. */
export const REACH = 100

export function toLines(blocks: Block[]): Line[] {
  return blocks.flatMap(splitAtMarkers).map((block) => ({
    block,
    role: block.kind === 'heading' || block.kind === 'rule' ? block.kind : 'text',
    marker: block.kind === 'text' || block.kind === 'heading' ? markerIn(shapeOf(block)) : null,
  }))
}

function splitAtMarkers(block: Block): Block[] {
  if (block.kind !== 'text') return [block]
  const shape = shapeOf(block)
  const marker = markerIn(shape)
  const cuts = [
    marker?.field === 'question' ? shape.search(INNER_ANSWER) : -1,
    marker?.field === 'source' ? -1 : shape.search(INNER_SOURCE),
  ]
  const found = cuts.filter((cut) => cut > (marker?.length ?? 0)).sort((a, b) => a - b)
  return found.length > 0 ? cutBlock(block, found) : [block]
}

/** The block without its marker. */
export function bodyOf({ block, marker }: Line): Block {
  const kind = block.kind === 'heading' ? 'text' : block.kind
  if (!marker) return { ...block, kind }
  return { ...block, kind, start: 'paragraph', spans: sliceSpans(block.spans, marker.length) }
}

/** The lines after this one that could still belong to its entry. */
export function linesAfter(lines: Line[], index: number): Line[] {
  const after = lines.slice(index + 1, index + REACH)
  const end = after.findIndex((line) => line.role === 'question' || (line.role === 'heading' && !line.marker))
  return end < 0 ? after : after.slice(0, end)
}

export function opensEntry(line: Line | undefined): boolean {
  return line?.role === 'question' || line?.role === 'answer' || line?.role === 'statement'
}

/** The number, or null for a bullet, if the line opens a list item: the file's own, or a typed one. */
export function itemOpenedBy(lines: Line[], index: number): number | null | undefined {
  const block = lines[index]?.block
  const container = block?.within.at(-1)
  if (container?.type === 'item' && !lines[index - 1]?.block.within.includes(container)) return container.number
  return block?.kind === 'text' && block.start !== 'wrap' ? typedItem(shapeOf(block))?.number : undefined
}

export function endsInQuestion(text: string): boolean {
  return /[?？]["'”’»)\]!.\s]{0,4}$/.test(text.slice(-6))
}
