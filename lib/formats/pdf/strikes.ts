import { getResolvedPDFJS } from 'unpdf'
import { changeBetween, type Piece, rightOf } from './pieces'

/** Left, bottom, right and top, in the file's own coordinates. */
export type Box = [number, number, number, number]
type Matrix = [number, number, number, number, number, number]

/** A thin level line. `y` is in points from the top of the page. */
export interface Stroke {
  from: number
  to: number
  y: number
}

/** In points. Anything thicker is a bar or a box. */
const MAX_THICKNESS = 2.5
/** In font sizes above the baseline. An underline is below it, and a ruled line above the capitals. */
const LOWEST = 0.15
const HIGHEST = 0.55
/** A page with more lines than this is a drawing. */
const MAX_STROKES = 2000

/** The boxes of the thin level lines among a page's drawing instructions. */
export async function thinLines({ fnArray, argsArray }: { fnArray: number[]; argsArray: unknown[][] }): Promise<Box[]> {
  const { OPS, Util } = await getResolvedPDFJS()
  const saved: Matrix[] = []
  let matrix: Matrix = [1, 0, 0, 1, 0, 0]
  const lines: Box[] = []
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index] ?? []
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix)
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix
    const step = operator === OPS.transform ? args : operator === OPS.paintFormXObjectBegin && args[0]
    if (step) matrix = Util.transform(matrix, step) as Matrix
    // A path comes with how it is painted, its points, and the box around them.
    if (operator !== OPS.constructPath || args[0] === OPS.endPath || !args[2]) continue
    const box: Box = [
      Number.POSITIVE_INFINITY,
      Number.POSITIVE_INFINITY,
      Number.NEGATIVE_INFINITY,
      Number.NEGATIVE_INFINITY,
    ]
    Util.axialAlignedBoundingBox(args[2], matrix, box)
    if (box[3] - box[1] <= MAX_THICKNESS && box[2] - box[0] > MAX_THICKNESS) lines.push(box)
  }
  return lines.length > MAX_STROKES ? [] : lines
}

/** Marks the words of a piece that a line goes through. */
export function withStrikes(piece: Piece, strokes: Stroke[]): Piece[] {
  const through = strokes.filter(({ from, to, y }) => {
    const height = (piece.y - y) / piece.size
    return height > LOWEST && height < HIGHEST && to > piece.x && from < rightOf(piece)
  })
  const strike = (pieces: Piece[], { from, to }: Stroke): Piece[] =>
    pieces.flatMap((part) => changeBetween(part, from, to, (inside) => ({ ...inside, isStruck: true })))
  return through.reduce(strike, [piece])
}
