import { guessField } from '../../domain/imports/columns'
import { indexBy } from '../../domain/index-by'
import { markerIn } from '../document/markers'
import { HEADING_SIZE, inLines, inRows, type Piece, type Pieces, rightOf, textOfPieces } from './pieces'

/** In font sizes. A running head or foot stands further than this from the text. */
const GAP_TO_HEAD = 2.5

// The numbers below were chosen by hand.
/** In font sizes. A narrower gap is between words. */
const GUTTER = 0.8
/** In font sizes. What is narrower holds labels or numbers, not running text. */
const MIN_COLUMN = 6
/** In running text, at least this share of the lines end within a sentence. */
const FLOWING = 0.2
/** The share of a page's height, at its top and its foot, in which running heads and page numbers stand. */
export const MARGIN = 0.12
/** More columns, or columns within columns, than any page has. */
const MAX_DEPTH = 6
/** How finely the width of a page is divided when the order of drawing is checked. */
const STRIPS = 100

/** A stretch of a line between two wide gaps. */
interface Segment extends Pick<Piece, 'x' | 'y' | 'width' | 'size' | 'drawn'> {
  pieces: Piece[]
  text: string
}

/**
 * Gives a page's printed lines in the order in which a person reads them. The order of drawing is kept where it could be
 * that, since it alone tells the cells of a table apart. Otherwise the text's places decide.
 */
export function readingOrder(pieces: Piece[], pageHeight: number): Pieces[] {
  const lines = inLines(pieces)
  // Many programs draw the head and the foot of a page first.
  const isApart = (line: Pieces, other: Pieces | undefined): boolean =>
    Math.abs(line[0].y / pageHeight - 0.5) > 0.5 - MARGIN &&
    Math.abs((other?.[0].y ?? 0) - line[0].y) > GAP_TO_HEAD * line[0].size &&
    !isAcrossColumns(line)
  const head = lines.length > 2 && isApart(lines[0] as Pieces, lines[1]) ? lines.splice(0, 1) : []
  const foot = lines.length > 2 && isApart(lines.at(-1) as Pieces, lines.at(-2)) ? lines.splice(-1) : []
  const body = arrange(lines.flatMap(segmentsOf), 0)
  return [...head, ...inRows(body.flatMap((segment) => segment.pieces)), ...foot]
}

/** A running head can have a part at each side too, but those are drawn together and are no sentences. */
function isAcrossColumns(line: Pieces): boolean {
  const segments = segmentsOf(line)
  const places = line.map(({ drawn }) => drawn)
  const isDrawnApart = places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b)) >= line.length
  return (
    segments.length > 1 &&
    (isDrawnApart || segments.some(({ text }) => /^\p{Ll}\S* \p{Ll}|\p{Ll}[.?,]$/u.test(text) || markerIn(text)))
  )
}

function segmentsOf(line: Pieces): Segment[] {
  const groups: Pieces[] = []
  for (const piece of line) {
    const last = groups.at(-1)?.at(-1)
    if (last && piece.x - rightOf(last) < GUTTER * Math.min(piece.size, last.size)) groups.at(-1)?.push(piece)
    else groups.push([piece])
  }
  return groups.flatMap(splitByDrawing).map((pieces) => {
    const { y, size } = pieces.reduce((longest, piece) => (piece.text.length > longest.text.length ? piece : longest))
    const { x, drawn } = pieces[0]
    return { pieces, text: textOfPieces(pieces), x, y, size, drawn, width: rightOf(pieces.at(-1) as Piece) - x }
  })
}

/** The cells of a tight table are less than a gutter apart, but other lines are drawn between them. */
function splitByDrawing(pieces: Pieces): Pieces[] {
  const groups: Pieces[] = []
  for (const piece of pieces) {
    const last = groups.at(-1)?.at(-1)
    const isApart = last && piece.drawn - last.drawn > 1 && piece.x - rightOf(last) > (GUTTER / 2) * piece.size
    if (last && !isApart) groups.at(-1)?.push(piece)
    else groups.push([piece])
  }
  return groups
}

function arrange(segments: Segment[], depth: number): Segment[] {
  const drawn = segments.toSorted((a, b) => a.drawn - b.drawn)
  if (couldBeRead(drawn) && !goesOnlyDown(drawn)) return drawn
  const gutter = depth < MAX_DEPTH ? findGutter(segments) : undefined
  if (gutter === undefined) return fromTop(segments)
  return bandsOf(fromTop(segments), gutter).flatMap((band) => {
    const left = band.filter(({ x }) => x < gutter)
    const right = band.filter(({ x }) => x >= gutter)
    const inDrawing = band.toSorted((a, b) => a.drawn - b.drawn)
    const isLineByLine = goesOnlyDown(inDrawing)
    if (!isLineByLine && couldBeRead(inDrawing)) return inDrawing
    if (!areColumns(left, right, isLineByLine)) return band
    return pairsOf(left, right).flatMap((cell) => arrange(cell, depth + 1))
  })
}

function fromTop(segments: Segment[]): Segment[] {
  return segments.toSorted((a, b) => a.y - b.y)
}

function goesOnlyDown(segments: Segment[]): boolean {
  return segments.every(({ y, size }, index) => y > (segments[index - 1]?.y ?? 0) - size / 2)
}

/**
 * A reader never goes back up, other than to start further right than all that they have read below. Nor do they go back
 * to an earlier column for an answer.
 */
function couldBeRead(segments: Segment[]): boolean {
  const edge = segments.reduce((most, segment) => Math.max(most, rightOf(segment)), 1)
  const stripAt = (x: number): number => Math.max(0, Math.floor((x / edge) * STRIPS))
  /** For each strip, the lowest line so far that reaches beyond it. */
  const lowest = new Array<number>(STRIPS + 1).fill(Number.NEGATIVE_INFINITY)
  return segments.every((segment, index) => {
    const isBack = (segments[index - 1]?.x ?? 0) > rightOf(segment)
    if (isBack && markerIn(segment.text)?.field === 'answer') return false
    if ((lowest[stripAt(segment.x)] ?? 0) > segment.y + segment.size / 2) return false
    for (let strip = 0; strip < stripAt(rightOf(segment)); strip++)
      lowest[strip] = Math.max(lowest[strip] ?? 0, segment.y)
    return true
  })
}

/** How many of the commonest left edges are tried as the start of a column. */
const CANDIDATES = 8

/** The place just left of where a further column starts: many segments begin there, and few cross it. */
function findGutter(segments: Segment[]): number | undefined {
  const margin = segments.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY)
  const inner = segments.filter(({ x, size }) => x - margin > MIN_COLUMN * size)
  const edges = [...indexBy(inner, ({ x }) => [Math.round(x)])].sort((a, b) => b[1].length - a[1].length)
  const scored = edges.slice(0, CANDIDATES).map(([x]) => ({
    gutter: x - 1,
    score: inner.filter((segment) => segment.x >= x - 1).length - 2 * segments.filter(crosses(x - 1)).length,
  }))
  return scored.sort((a, b) => b.score - a.score)[0]?.gutter
}

function crosses(gutter: number): (segment: Segment) => boolean {
  return (segment) => segment.x < gutter && rightOf(segment) > gutter
}

/** Cuts a page, given from the top, above and below each line that belongs to no column. */
function bandsOf(segments: Segment[], gutter: number): Segment[][] {
  const bodySize = segments.map(({ size }) => size).sort((a, b) => a - b)[segments.length >> 1] ?? 0
  const isOverAll = (segment: Segment, index: number): boolean => {
    if (crosses(gutter)(segment)) return true
    // A short heading does not cross the gutter, but has white space beside it.
    if (segment.x >= gutter || segment.size < HEADING_SIZE * bodySize) return false
    const near = segments.slice(Math.max(0, index - 4), index + 5).filter(({ x }) => x >= gutter)
    const resumes = near.some(({ y }) => y > segment.y)
    return resumes && !near.some(({ y }) => y > segment.y - 2 * segment.size && y < segment.y + segment.size)
  }
  const bands: Segment[][] = [[]]
  for (const [index, segment] of segments.entries()) {
    if (isOverAll(segment, index)) bands.push([segment], [])
    else bands.at(-1)?.push(segment)
  }
  return bands
}

/** Lines that are drawn right across the page are a table's rows, unless the text runs on down each side. */
function areColumns(left: Segment[], right: Segment[], isLineByLine: boolean): boolean {
  const isWide = (side: Segment[]): boolean => side.some(({ width, size }) => width > MIN_COLUMN * size)
  if (!isWide(left) || !isWide(right)) return false
  const flows = (side: Segment[]): boolean => {
    const runOn = side.filter(
      ({ text }, index) => /[\p{L}\p{N},-]$/u.test(text) && /^\p{Ll}/u.test(side[index + 1]?.text ?? ''),
    )
    return runOn.length >= FLOWING * side.length
  }
  const isMarked = (side: Segment[]): boolean => side.some(({ text }) => markerIn(text)?.field === 'question')
  const asks = (side: Segment[]): boolean => side.some(({ text }) => text.endsWith('?'))
  const isText = (side: Segment[]): boolean => flows(side) || isMarked(side)
  return (
    !isLineByLine ||
    (isText(left) && (isText(right) || markerIn(right[0]?.text ?? '') !== null)) ||
    (asks(left) && asks(right))
  )
}

/** The two sides one after the other or, where one only asks and the other only answers, row by row. */
function pairsOf(left: Segment[], right: Segment[]): Segment[][] {
  const hasHeader = [left[0], right[0]].every((first) => first && guessField(first.text))
  const starts = left.filter((_, index) => left[index - 1]?.text.endsWith('?') || (hasHeader && index === 1))
  const isTable =
    left.at(-1)?.text.endsWith('?') &&
    !right.some(({ text }) => text.endsWith('?')) &&
    !left.some(({ text }) => markerIn(text)?.field === 'answer')
  const cuts = isTable ? starts.map(({ y, size }) => y - size / 2) : []
  const cells = Array.from({ length: 2 * (cuts.length + 1) }, (): Segment[] => [])
  for (const [column, side] of [left, right].entries()) {
    let row = 0
    for (const segment of side) {
      while (segment.y > (cuts[row] ?? Number.POSITIVE_INFINITY)) row++
      cells[2 * row + column]?.push(segment)
    }
  }
  return cells
}
