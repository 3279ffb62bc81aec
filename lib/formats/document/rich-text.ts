import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { canonicalise, MAX_CHARACTERS } from '../../domain/richtext/canonicalise'
import type { Inline, RichText } from '../../domain/richtext/nodes'
import { oneLine } from '../../domain/text'
import { type Block, type Container, type Span, shapeOf, sliceSpans, textOf } from './blocks'
import { typedItem } from './typed'

/** A table up to this wide is shown as a grid. A wider one would need scrolling on a phone. */
const MAX_GRID = 48
/** One less than rich text allows, which leaves room for a table's list. */
const MAX_NESTING = 7

interface Node {
  type: string
  attrs?: object
  content: object[]
}

/** Blocks as one text. The containers in `outside` hold all of it, or its marker, and are left out. */
export function toRichText(blocks: Block[], outside: Container[] = []): RichText {
  // Canonical form checks the length too, but only after work that grows faster than it.
  if (blocks.reduce((length, block) => length + textOf(block).length, 0) > 2 * MAX_CHARACTERS) {
    throw new Refusal('invalid', msg('import.longerThanCharacters', { max: MAX_CHARACTERS }))
  }
  const doc: Node = { type: 'doc', content: [] }
  let open: { container: Container; node: Node }[] = []
  let paragraph: Node | null = null

  for (const block of withTypedLists(blocks)) {
    if (block.kind === 'rule' || (block.kind === 'text' && block.spans.length === 0)) continue
    const within = block.within.filter((container) => !outside.includes(container)).slice(0, MAX_NESTING)
    const kept = open.findIndex(({ container }, depth) => container !== within[depth])
    if (kept >= 0 || within.length > open.length || block.start === 'paragraph') paragraph = null
    if (kept >= 0) open = open.slice(0, kept)
    for (const container of within.slice(open.length))
      open.push({ container, node: openIn(open.at(-1)?.node ?? doc, container) })

    const parent = open.at(-1)?.node ?? doc
    if (block.kind === 'table' || block.kind === 'preformatted') {
      parent.content.push(block.rows ? tableNode(block.rows) : codeNode(textOf(block)))
      paragraph = null
      continue
    }
    if (paragraph)
      append(paragraph, block.start === 'wrap' ? { type: 'text', text: ' ', marks: [] } : { type: 'hardBreak' })
    else {
      paragraph = { type: 'paragraph', content: [] }
      parent.content.push(paragraph)
    }
    for (const span of block.spans) append(paragraph, inlineNode(block.kind === 'heading' ? embolden(span) : span))
  }
  return canonicalise(doc)
}

/** Joins plain text as it comes, which is much quicker than leaving that to canonical form. */
function append({ content }: Node, inline: Inline): void {
  const last = content.at(-1) as Inline | undefined
  if (last?.type === 'text' && inline.type === 'text' && !last.marks?.length && !inline.marks?.length)
    last.text += inline.text
  else content.push(inline)
}

/** Each item is a list of its own here; canonical form joins those that continue one another. */
function openIn(parent: Node, container: Container): Node {
  const node: Node = { type: container.type === 'quote' ? 'blockquote' : 'listItem', content: [] }
  if (container.type === 'quote') parent.content.push(node)
  else if (container.number === null) parent.content.push({ type: 'bulletList', content: [node] })
  else parent.content.push({ type: 'orderedList', attrs: { start: container.number }, content: [node] })
  return node
}

/** Typed bullets and numbers become items, nested by their indents. */
function withTypedLists(blocks: Block[]): Block[] {
  let open: { indent: number; item: Container }[] = []
  return blocks.map((block) => {
    const typed = block.kind === 'text' && block.start !== 'wrap' ? typedItem(shapeOf(block)) : null
    if (typed) {
      const item: Container = { type: 'item', number: typed.number }
      open = [...open.filter(({ indent }) => indent + 2 <= block.indent), { indent: block.indent, item }]
    } else if (block.start !== 'wrap') open = open.filter(({ indent }) => indent + 2 <= block.indent)
    const within = [...block.within, ...open.map(({ item }) => item)]
    return { ...block, within, spans: typed ? sliceSpans(block.spans, typed.length) : block.spans }
  })
}

function inlineNode({ text, marks, mention, diagram }: Span): Inline {
  if (diagram) return { type: 'diagram', attrs: diagram }
  return mention && /^\w+-\d+$/.test(text) ? { type: 'mention', attrs: { id: text } } : { type: 'text', text, marks }
}

function embolden(span: Span): Span {
  return { ...span, marks: [...span.marks, { type: 'bold' }] }
}

function codeNode(text: string): Node {
  return { type: 'codeBlock', content: [{ type: 'text', text }] }
}

/** Rich text has no tables. A narrow one becomes a grid, and a wide one a list in which each cell has its heading. */
function tableNode(table: Block[][][]): Node {
  const rows = table.map((row) => row.map(cellSpans)).filter((row) => row.some((spans) => spans.length > 0))
  const texts = rows.map((row) => row.map((spans) => oneLine(textOf({ spans }))))
  const widths: number[] = []
  for (const row of texts)
    for (const [column, text] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, text.length)

  const hasLinks = rows.flat(2).some((span) => span.mention || span.marks.some((mark) => mark.type === 'link'))
  if (!hasLinks && widths.reduce((sum, width) => sum + width + 3, -3) <= MAX_GRID) {
    const lines = texts.map((row) =>
      row
        .map((text, column) => text.padEnd(widths[column] ?? 0))
        .join(' | ')
        .trimEnd(),
    )
    return codeNode(lines.join('\n'))
  }
  const [header = [], ...body] = rows
  const labelled = (row: Span[][]): Span[][] =>
    row.map((spans, column) => {
      const label = header[column] ?? []
      return body.length > 0 && label.length > 0
        ? [...[...label, { text: ':', marks: [] }].map(embolden), { text: ' ', marks: [] }, ...spans]
        : spans
    })
  const itemOf = (row: Span[][]): Node => {
    const lines = labelled(
      Array.from({ length: Math.max(row.length, header.length) }, (_, column) => row[column] ?? []),
    ).filter((spans) => spans.length > 0)
    const content = lines.flatMap((spans) => [{ type: 'hardBreak' }, ...spans.map(inlineNode)])
    return { type: 'listItem', content: [{ type: 'paragraph', content }] }
  }
  return { type: 'bulletList', content: (body.length > 0 ? body : [header]).map(itemOf) }
}

function cellSpans(cell: Block[]): Span[] {
  return cell.flatMap((block, index) => [
    ...(index > 0 ? [{ text: ' ', marks: [] }] : []),
    ...(block.rows ? [{ text: block.raw, marks: [] }] : block.spans),
  ])
}
