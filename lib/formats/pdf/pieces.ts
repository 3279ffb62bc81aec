import type { Mark } from '../../domain/richtext/nodes'
import { type Span, trimSpans } from '../document/blocks'
import { shifted } from '../document/numbering'
import { STRUCK_OPENING } from '../document/struck'
import { isLettered, typedItem } from '../document/typed'

/** Text that is this many times as large as the text around it is a heading. */
export const HEADING_SIZE = 1.1
/** Raised or lowered text is smaller than this, and further off the line than this, as shares of the size before it. */
const SHIFTED = { size: 0.9, lift: 0.1 }

/** A run of text in one font. `y` is its baseline, in points from the top of the page. */
export interface Piece {
  text: string
  marks: Mark[]
  x: number
  y: number
  width: number
  size: number
  isMonospaced: boolean
  /** In a tagged file: it is the first text of a list item. */
  opensItem: boolean
  /** Its place in the order in which the file draws its page. */
  drawn: number
  isStruck?: boolean
}

export type Pieces = [Piece, ...Piece[]]

/** A printed line. `number` is its position in the whole file, and `y` and `size` are those of its longest piece. */
export interface Row {
  number: number
  pieces: Pieces
  y: number
  size: number
  text: string
}

export function rightOf({ x, width }: Pick<Piece, 'x' | 'width'>): number {
  return x + width
}

/** Groups the neighbours in a list that stand on one line, each group from left to right. */
export function inRows(pieces: Piece[]): Pieces[] {
  const rows: Pieces[] = []
  for (const piece of pieces) {
    const row = rows.at(-1)
    if (row && Math.abs(piece.y - row[0].y) < Math.max(piece.size, row[0].size) / 2) row.push(piece)
    else rows.push([piece])
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x))
}

/** The lines of a page from top to bottom, right across any columns. */
export function inLines(pieces: Piece[]): Pieces[] {
  return inRows(pieces.toSorted((a, b) => a.y - b.y))
}

/** Cuts out the words of a piece whose middle lies between two distances from the page's left edge, and changes them. */
export function changeBetween(piece: Piece, from: number, to: number, change: (inside: Piece) => Piece): Piece[] {
  const advance = piece.width / piece.text.length
  const inside = [...piece.text.matchAll(/\S+/g)].filter(({ index, 0: word }) => {
    const middle = piece.x + (index + word.length / 2) * advance
    return middle > from && middle < to
  })
  const first = inside[0]
  const last = inside.at(-1)
  if (!first || !last) return [piece]
  const cuts = [0, first.index, last.index + last[0].replace(/(?<=.)[.,;:]$/, '').length, piece.text.length]
  return [0, 1, 2].flatMap((part) => {
    const [start = 0, end = 0] = cuts.slice(part)
    const cut = {
      ...piece,
      x: piece.x + start * advance,
      width: (end - start) * advance,
      text: piece.text.slice(start, end),
    }
    if (end === start) return []
    return part === 1 ? change(cut) : cut
  })
}

/** Gaps become spaces, as many as would fill them, so that columns stay columns. */
function spansOf(pieces: Piece[]): Span[] {
  const [first] = pieces
  let length = 0
  return pieces.flatMap((piece, index) => {
    const before = pieces[index - 1]
    const gap = before ? piece.x - rightOf(before) : 0
    const column = Math.round((piece.x - (first?.x ?? 0)) / advanceOf(piece))
    const count = spacesFor(gap, piece, column - length)
    length += Math.max(0, count) + piece.text.length
    const lift = before && piece.size < SHIFTED.size * before.size ? (before.y - piece.y) / before.size : 0
    const shared = piece.marks.filter((mark) => before?.marks.some((other) => other.type === mark.type))
    const words = Math.abs(lift) > SHIFTED.lift ? shifted(piece.text, lift > 0 ? 'up' : 'down') : piece.text
    const opening = piece.isStruck && !before?.isStruck ? STRUCK_OPENING : ''
    const closing = piece.isStruck && !pieces[index + 1]?.isStruck ? ']' : ''
    const span = { text: opening + words + closing, marks: piece.marks }
    return count > 0 ? [{ text: ' '.repeat(Math.min(count, 100)), marks: shared }, span] : [span]
  })
}

/** In font sizes: a gap this wide parts two columns, and this one two words. Both were chosen by hand. */
const COLUMN_GAP = 1.5
const WORD_GAP = 0.12

function spacesFor(gap: number, piece: Piece, toColumn: number): number {
  if (piece.isMonospaced) return Math.round(gap / advanceOf(piece))
  return gap > COLUMN_GAP * piece.size ? Math.max(3, toColumn) : Number(gap > WORD_GAP * piece.size)
}

export function advanceOf({ isMonospaced, width, text, size }: Piece): number {
  return (isMonospaced ? width / text.length : size / 2) || 1
}

/** A browser draws its bullets, so only the file's tags show the list. This gives a line's text with its bullet. */
export function spansOfLine(pieces: Piece[]): Span[] {
  const text = textOfPieces(pieces)
  const needsBullet = pieces.some((piece) => piece.opensItem) && !typedItem(text) && !isLettered(text)
  return [...(needsBullet ? [{ text: '• ', marks: [] }] : []), ...trimSpans(spansOf(pieces))]
}

export function textOfPieces(pieces: Piece[]): string {
  return spansOf(pieces)
    .map(({ text }) => text)
    .join('')
}
