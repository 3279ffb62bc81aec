import { guessFields } from '../../domain/imports/columns'
import { guessErratumFields } from '../../domain/imports/erratum-columns'
import { type Block, newBlock, textOf } from '../document/blocks'
import { typedItem } from '../document/typed'
import { unwrap } from '../document/unwrap'
import { HEADING_SIZE, inRows, type Piece, type Row, rightOf, spansOfLine, textOfPieces } from './pieces'

// A PDF has no tables, only text in places. One is read as a table if its header says that it holds rulings or errata.

/** In font sizes: the least gap between two names in a header. */
const HEADER_GAP = 0.4
/** How many lines below the header show where its columns start. */
const SAMPLE = 200

/** The table whose header is the line at `from`, and the index of the line after it. Null if none starts there. */
export function tableAt(rows: Row[], from: number): { table: Block; end: number } | null {
  const first = rows[from] as Row
  const header = headerOf(first)
  if (!header) return null
  const starts = columnStarts(header, rows.slice(from + 1, from + SAMPLE))
  const columnOf = ({ x }: Piece): number =>
    Math.max(
      0,
      starts.findLastIndex((start) => x >= start),
    )
  const body: { line: number; cells: Piece[][] }[] = []
  let reached = starts.length
  let end = from + 1

  for (let row = rows[end]; row; row = rows[++end]) {
    const overruns = row.pieces.some((piece) => rightOf(piece) > (starts[columnOf(piece) + 1] ?? Infinity) + piece.size)
    if (overruns || row.size > HEADING_SIZE * first.size) break
    if (row.text.replace(/\s/g, '') === first.text.replace(/\s/g, '')) continue
    for (const piece of row.pieces) {
      const column = columnOf(piece)
      const above = body.at(-1)?.cells[column]?.at(-1)
      // Where a table is drawn line by line, a cell's next line comes after the cells to its right.
      const goesOn =
        column > 0 || (above && piece.y > above.y && /^\p{Ll}/u.test(piece.text) && !/[.?!]$/.test(above.text))
      if (body.length === 0 || (column < reached && !goesOn))
        body.push({ line: row.number, cells: starts.map(() => []) })
      body.at(-1)?.cells[column]?.push(piece)
      reached = column
    }
  }
  // Short lines below the table look like one more row that has only its first cell.
  const last = body.at(-1)
  if (last?.cells.slice(1).every((cell) => cell.length === 0)) {
    body.pop()
    end = from + rows.slice(from, end).findIndex(({ number }) => number === last.line)
  }
  if (body.length === 0) return null

  const cells = [{ line: first.number, cells: header }, ...body].map(({ line, cells }) =>
    cells.map((cell) => cellOf(cell, line)),
  )
  const raw = rows
    .slice(from, end)
    .map(({ text }) => text)
    .join('\n')
  return { table: newBlock('table', first.number, '', { rows: cells, raw, lastLine: rows[end - 1]?.number }), end }
}

function headerOf({ pieces, text }: Row): Piece[][] | null {
  if (pieces.length < 2 || pieces.length > 20 || /[.?!:]/.test(text)) return null
  const cells: Piece[][] = []
  for (const [index, piece] of pieces.entries()) {
    const before = pieces[index - 1]
    if (before && piece.x - rightOf(before) < HEADER_GAP * piece.size) cells.at(-1)?.push(piece)
    else cells.push([piece])
  }
  const names = cells.map(textOfPieces)
  const fields = guessFields(names)
  return (fields.includes('question') && fields.includes('answer')) || guessErratumFields(names) ? cells : null
}

/** A name may be centred over its column, so a column starts where most lines do between it and the name before. */
function columnStarts(header: Piece[][], below: Row[]): number[] {
  return header.map((cell, column) => {
    const { x, size } = cell[0] as Piece
    const previous = header[column - 1]?.at(-1)
    if (!previous) return Number.NEGATIVE_INFINITY
    const counts = new Map([[Math.floor(x), 0]])
    for (const piece of below.flatMap(({ pieces }) => pieces)) {
      const start = Math.floor(piece.x)
      if (start > rightOf(previous) && start <= x + 1) counts.set(start, (counts.get(start) ?? 0) + 1)
    }
    const [[start = x] = []] = [...counts].sort((a, b) => b[1] - a[1])
    return start - size / 4
  })
}

function cellOf(pieces: Piece[], line: number): Block[] {
  const lines = inRows(pieces).map((row, index) =>
    newBlock('text', line, textOfPieces(row), {
      spans: spansOfLine(row),
      ...(index > 0 && { start: 'line', loose: true }),
    }),
  )
  // A cell's lines are all as short as it is narrow, so their lengths do not show which breaks were meant.
  return unwrap(lines).map((block, index) =>
    index > 0 ? { ...block, start: typedItem(textOf(block)) ? 'line' : 'wrap', loose: false } : block,
  )
}
