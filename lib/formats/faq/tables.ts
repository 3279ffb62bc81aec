import { guessField } from '../../domain/imports/columns'
import { type Block, newBlock, shapeOf, textOf } from '../document/blocks'
import { markerIn } from '../document/markers'
import { readPlain } from '../document/plain'
import { endsInQuestion } from './lines'

/** The marker that a column of each kind stands for. */
const MARKERS: Record<string, string> = {
  question: 'Question:',
  answer: 'Ruling:',
  source: 'Source:',
  note: 'Editor’s note:',
  date: 'Date:',
}

/** Opens the tables and preformatted blocks that hold entries, rather than standing inside one. */
export function openContainers(given: Block[]): { blocks: Block[]; captions: Block[] } {
  const captions: Block[] = []
  const open = (block: Block): Block[] => {
    if (!block.rows) return [block]
    const entries = asEntries(block.rows, captions)
    if (entries) return entries
    const cells = block.rows.flatMap(withMarkerSign).flat().flatMap(open)
    const isLayout =
      block.rows.every((row) => row.length <= 1) || cells.some((cell) => cell.kind === 'heading' || opensQuestion(cell))
    return isLayout ? cells : [block]
  }
  const blocks = given.flatMap(open)
  if (
    blocks.some(
      (block) => block.kind !== 'preformatted' && /question|answer/.test(markerIn(shapeOf(block))?.field ?? ''),
    )
  )
    return { blocks, captions }
  return { blocks: blocks.flatMap((block) => (block.kind === 'preformatted' ? asText(block) : [block])), captions }
}

/** In a column of its own, a marker needs no colon. */
function withMarkerSign(row: Block[][]): Block[][] {
  const [[first, ...others] = [], ...cells] = row
  const isBare =
    first &&
    others.length === 0 &&
    cells.length === 1 &&
    markerIn(`${shapeOf(first)}:`)?.length === shapeOf(first).length + 1
  return isBare ? [[{ ...first, spans: [...first.spans, { text: ':', marks: [] }] }], ...cells] : row
}

function opensQuestion(block: Block): boolean {
  const marker = block.kind === 'text' ? markerIn(shapeOf(block)) : null
  return marker?.field === 'question' && !/^f$/i.test(marker.word)
}

/** A page that is one preformatted block is plain text. */
function asText(block: Block): Block[] {
  const { blocks } = readPlain(textOf(block))
  const shift = block.line - 1
  return blocks.some(opensQuestion)
    ? blocks.map((inner) => ({ ...inner, line: inner.line + shift, lastLine: inner.lastLine + shift }))
    : [block]
}

/** A table with a question in each row, as the lines that would say the same. Its header goes to `captions`. */
function asEntries(rows: Block[][][], captions: Block[]): Block[] | null {
  const textIn = (cell: Block[] = []): string => cell.map(shapeOf).join(' ')
  const named = rows[0]?.map((cell) => guessField(textIn(cell))?.field ?? '') ?? []
  const hasHeader = named.includes('question') && named.includes('answer') && rows.length > 1
  const isPairs =
    rows.every((row) => row.length === 2 && !markerIn(textIn(row[0]))) &&
    endsInQuestion(textIn(rows[0]?.[0])) &&
    rows.filter((row) => endsInQuestion(textIn(row[0]))).length > rows.length / 2
  if (!hasHeader && !isPairs) return null
  const fields = hasHeader ? named : ['question', 'answer']
  if (hasHeader) captions.push(...(rows[0]?.flat() ?? []))

  const headsRow = (column: number): boolean => fields[column] === 'section' || fields[column] === 'subject'
  let section = ''
  return rows.slice(Number(hasHeader)).flatMap((row) => {
    const filled = row.filter((cell) => cell.length > 0)
    const line = filled[0]?.[0]?.line ?? 0
    const cellsOf = (field: string): Block[] => row.filter((_, column) => fields[column] === field).flat()
    const isDivider = filled.length === 1 && row[0] === filled[0] && !endsInQuestion(textIn(row[0]))
    const name = isDivider
      ? textIn(row[0])
      : row.flatMap((cell, column) => (headsRow(column) && textIn(cell)) || []).join(' › ')
    const heading = name && name !== section ? [newBlock('heading', line, name, { level: 9 })] : []
    section = name || section
    if (isDivider) return heading

    captions.push(...row.filter((_, column) => !headsRow(column) && !MARKERS[fields[column] ?? '']).flat())
    const parts = Object.entries(MARKERS).flatMap(([field, marker]) => {
      const [first, ...rest] = cellsOf(field)
      if (!first) return []
      return first.kind === 'text' && first.within.length === 0
        ? [{ ...first, spans: [{ text: `${marker} `, marks: [] }, ...first.spans] }, ...rest]
        : [newBlock('text', first.line, marker, { raw: '' }), first, ...rest]
    })
    return [...heading, ...parts, newBlock('rule', line, '')]
  })
}
