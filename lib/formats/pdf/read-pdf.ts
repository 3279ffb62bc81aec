import type { Skipped, Warning } from '../../domain/imports/entry'
import { indexBy } from '../../domain/index-by'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { type Block, type Document, newBlock } from '../document/blocks'
import { markerIn } from '../document/markers'
import { withDiagrams } from '../document/plain'
import { inlineFootnotes } from './footnotes'
import { softenHyphens } from './hyphens'
import { type Page, readPages } from './pages'
import { advanceOf, type Piece, type Row as PrintedLine, spansOfLine, textOfPieces } from './pieces'
import { MARGIN, readingOrder } from './reading-order'
import { tableAt } from './tables'

/** The share of the height in which a browser prints its own head and foot. */
const EDGE = 0.05
/** A step this much longer than the usual one from line to line parts paragraphs. */
const GAP = 1.2
/** In font sizes: the most that a superscript adds to the step from line to line. */
const SCRIPT_ROOM = 0.35
/** Type this much larger than the body's is a heading. */
const LARGER = 1.1

interface Row extends PrintedLine {
  page: Page
  x: number
  right: number
}

/** Reads a PDF's text layer. A line is a printed line's position in the whole file. */
export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const { body: printed, skipped, warnings } = bodyOf(await readPages(bytes))
  const body = [...indexBy(printed, ({ page }) => [page]).values()].flatMap(inlineFootnotes)
  warnings.push(...softenHyphens(body))
  if (body.length === 0) {
    throw new Refusal('invalid', msg('import.scannedPdfPages'))
  }
  const witness = body
    .map(({ text }) => text)
    .join('\n')
    .replaceAll('\u00ad\n', '')
  return { blocks: withDiagrams(toBlocks(body, true)), skipped, warnings, witness }
}

/** The same for each page on its own. A page with no text layer has no blocks. */
export async function readPdfByPage(bytes: Uint8Array): Promise<Block[][]> {
  const pages = await readPages(bytes)
  const rows = new Map(pages.map((page) => [page, [] as Row[]]))
  for (const row of bodyOf(pages).body) rows.get(row.page)?.push(row)
  return [...rows.values()].map((page) => toBlocks(page, false))
}

function bodyOf(pages: Page[]): { body: Row[]; skipped: Skipped[]; warnings: Warning[] } {
  const warnings: Warning[] = []
  const rows: Row[] = []
  const skipped: Skipped[] = []
  for (const [index, page] of pages.entries()) {
    const line = rows.length + 1
    if (page.pieces.length === 0) skipped.push({ line, reason: msg('import.pageNoText'), text: `Page ${index + 1}` })
    if (page.slanted.length > 0) skipped.push({ line, reason: msg('import.slantedText'), text: page.slanted.join(' ') })
    if (page.hasLostText) warnings.push({ line, message: msg('import.fontCannotRead', { page: index + 1 }) })
    for (const pieces of readingOrder(page.pieces, page.height)) rows.push(toRow(rows.length + 1, page, pieces))
  }
  for (const { number, pieces } of rows)
    if (pieces.some(({ isStruck }) => isStruck)) warnings.push({ line: number, message: msg('import.struckInPdf') })
  const furniture = findFurniture(rows, pages.length)
  for (const { number, text } of furniture) skipped.push({ line: number, reason: msg('import.runningHeadPage'), text })
  return { body: rows.filter((row) => !furniture.has(row)), skipped, warnings }
}

function toRow(number: number, page: Page, pieces: Row['pieces']): Row {
  const main = pieces.reduce((longest, piece) => (piece.text.length > longest.text.length ? piece : longest))
  const last = pieces.at(-1) as Piece
  const text = textOfPieces(pieces)
  return { number, page, pieces, x: pieces[0].x, y: main.y, right: last.x + last.width, size: main.size, text }
}

/** "12", "- 12 -", "Page 12 of 40" or "Seite 12/40". */
const PAGE_NUMBER = /^[-–— ]{0,2}(Page |Seite )?\d{1,4}( ?(\/|of|von) ?\d{1,4})?[-–— ]{0,2}$/

/** A line on this share of the pages is a running head. It is below half, since left and right pages differ. */
const RUNNING_HEAD_SHARE = 0.4

/** Page numbers, and lines that come at the same height in the margin of most pages. */
function findFurniture(rows: Row[], pages: number): Set<Row> {
  const inMargin = rows.filter((row, index) => {
    const isApart = [rows[index - 1], rows[index + 1]].every(
      (other) => other?.page !== row.page || Math.abs(other.y - row.y) > 1.5 * row.size,
    )
    return isApart && Math.abs(row.y / row.page.height - 0.5) > 0.5 - MARGIN && !markerIn(row.text)
  })
  const keyOf = (row: Row): string => `${Math.round(row.y)} ${row.text.replace(/\d+/g, '').replace(/\s+/g, ' ')}`
  const counts = new Map<string, number>()
  for (const row of inMargin) counts.set(keyOf(row), (counts.get(keyOf(row)) ?? 0) + 1)
  const isPageNumber = ({ text }: Row): boolean => PAGE_NUMBER.test(text)
  // A browser prints its own head and foot in small type at the very edge, on a single page too.
  const body = bodySize(rows)
  const isAtEdge = (row: Row): boolean =>
    Math.abs(row.y / row.page.height - 0.5) > 0.5 - EDGE && row.size < body / LARGER
  return new Set(
    inMargin.filter(
      (row) =>
        isPageNumber(row) || isAtEdge(row) || (counts.get(keyOf(row)) ?? 0) >= Math.max(2, RUNNING_HEAD_SHARE * pages),
    ),
  )
}

function toBlocks(rows: Row[], findsTables: boolean): Block[] {
  const body = bodySize(rows)
  const headingSizes = [
    ...new Set(rows.filter((row) => row.size > body * LARGER).map((row) => Math.round(row.size))),
  ].sort((a, b) => b - a)
  const steps = rows.flatMap((row, index) => stepTo(row, rows[index - 1]) ?? []).sort((a, b) => a - b)
  // Where most paragraphs are one line long, most steps are gaps.
  const leading = Math.min(
    steps[Math.floor(steps.length / 10)] ?? 1.2,
    steps.every((step) => step < (steps[0] ?? 0) * GAP) ? 3 : 1.7,
  )
  const adjacent = steps.some((step) => step > leading * GAP) ? 'line' : 'paragraph'
  const isTypescript = rows.filter(isMonospaced).length > rows.length / 2
  const columns = columnsOf(rows)

  const blocks: Block[] = []
  let tableEnd = 0
  for (const [index, row] of rows.entries()) {
    const found = findsTables && index >= tableEnd ? tableAt(rows, index) : null
    if (found) blocks.push(found.table)
    tableEnd = found?.end ?? tableEnd
    if (index < tableEnd) continue

    const above = rows[index - 1]
    const last = blocks.at(-1)
    const step = stepTo(row, above)
    // A raised or lowered sign can push two lines of one sentence apart.
    const isPushed = above && !/[.:?!]\W?$/.test(above.text.slice(-2)) && [above, row].some(hasScript)
    const isClose = step !== null && step <= leading * GAP + (isPushed ? SCRIPT_ROOM : 0)
    const indent = Math.min(Math.round((row.x - columns(row).left) / advanceOf(row.pieces[0])), 100)
    const raw = ' '.repeat(indent) + row.text
    const level = row.size > body * LARGER ? headingSizes.indexOf(Math.round(row.size)) + 1 : undefined
    const runsOn = (isClose || step === null) && last?.kind === 'text' && above?.pieces.at(-1)?.isMonospaced
    const isCode = isMonospaced(row) && !isTypescript && !runsOn && !markerIn(row.text)
    const bodyKind = isCode ? 'preformatted' : 'text'
    const kind = level ? 'heading' : bodyKind

    if (last && isClose && kind !== 'text' && last.kind === kind && last.level === level && !markerIn(row.text)) {
      for (const span of last.spans.slice(-1)) span.text = span.text.replace(/\u00ad$/, '')
      last.spans.push({
        text: kind === 'heading' ? `${/\w[-\u00ad]$/.test(above?.text ?? '') ? '' : ' '}${row.text}` : `\n${raw}`,
        marks: [],
      })
      last.raw += `\n${raw}`
      last.lastLine = row.number
    } else if (kind !== 'text') blocks.push(newBlock(kind, row.number, kind === 'heading' ? row.text : raw, { level }))
    else {
      // At the top of a page or column there is no gap to see.
      const isRow = [above, row].every((line) => line && /\S {3}/.test(line.text) && !line.text.includes('?'))
      const loose =
        isClose || isRow || (step === null && above !== undefined && !endsParagraph(above, row, columns(above).right))
      const spans = spansOfLine(row.pieces)
      blocks.push(
        newBlock('text', row.number, '', { raw, spans, indent, loose, start: isClose ? adjacent : 'paragraph' }),
      )
    }
  }
  return blocks
}

/** The distance down from the row above, in font sizes. Null where a page or a column starts. */
function stepTo(row: Row, above: Row | undefined): number | null {
  return above?.page === row.page && row.y > above.y ? (row.y - above.y) / (Math.max(row.size, above.size) || 1) : null
}

/** A sentence ends there, and the next word would have fitted after it. */
function endsParagraph(row: Row, next: Row, edge: number): boolean {
  const word = (next.text.split(' ')[0]?.length ?? 0) + 1
  return /[.:?!]["'”’)\]]?$/.test(row.text.slice(-2)) && row.right + word * advanceOf(next.pieces[0]) < edge
}

function hasScript({ pieces, y, size }: Row): boolean {
  return pieces.some((piece) => Math.abs(piece.y - y) > size / 10)
}

function isMonospaced(row: Row): boolean {
  return row.pieces.every((piece) => piece.isMonospaced)
}

/** The edges of the column that a row stands in. A second column begins right of where most rows of the first end. */
function columnsOf(rows: Row[]): (row: Row) => { left: number; right: number } {
  const extent = (column: Row[]): { left: number; right: number } => ({
    left: column.reduce((least, row) => Math.min(least, row.x), Number.POSITIVE_INFINITY),
    right: column.map((row) => row.right).sort((a, b) => a - b)[Math.floor(column.length * 0.95)] ?? 0,
  })
  const { left, right } = extent(rows)
  const isRight = (row: Row): boolean => row.x > (left + right) / 2
  const first = extent(rows.filter((row) => !isRight(row)))
  const second = extent(rows.filter(isRight))
  return (row) => (isRight(row) && first.right < second.left ? second : first)
}

/** The size that most of the text is set in. */
function bodySize(rows: Row[]): number {
  const totals = new Map<number, number>()
  for (const { size, text } of rows) {
    const rounded = Math.round(size * 2) / 2
    totals.set(rounded, (totals.get(rounded) ?? 0) + text.length)
  }
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0
}
