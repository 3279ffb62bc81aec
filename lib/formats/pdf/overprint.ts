import { inLines, type Piece, rightOf } from './pieces'

/** In font sizes: text that is drawn again to look bold, or as its shadow, is at most this far off. */
const OFFSET = 0.15
/** Where one piece's words are within another is only estimated, to this share of their width. */
const ESTIMATE = 0.5

/** Gives a page's pieces, in the order of drawing, with text that is drawn more than once in one place kept once. */
export function withoutOverprint(pieces: Piece[]): Piece[] {
  const kept = inLines(pieces).flatMap((line) => {
    const single: Piece[] = []
    for (const piece of line) {
      const last = single.at(-1)
      if (!last || rightOf(last) - piece.x <= OFFSET * piece.size) single.push(piece)
      else single.splice(-1, 1, ...overlay(last, piece))
    }
    return single
  })
  return kept.sort((a, b) => a.drawn - b.drawn)
}

/** What two pieces that overlap read as. The second starts at or after the first. */
function overlay(first: Piece, second: Piece): Piece[] {
  const tolerance = OFFSET * second.size
  const marks = first.marks.some(({ type }) => type === 'bold')
    ? first.marks
    : [...first.marks, { type: 'bold' as const }]
  const drawn = Math.min(first.drawn, second.drawn)
  const startsAlike = second.x - first.x <= tolerance
  if (startsAlike && first.text === second.text) return [{ ...first, marks, drawn }]
  if (startsAlike && second.text.startsWith(first.text)) return [{ ...second, drawn }]
  if (rightOf(second) <= rightOf(first) + tolerance && first.text.includes(second.text.trim())) return [first]

  // Words or letters that are each drawn twice come as "Can", "Can a", "a barge".
  const advance = second.width / second.text.length
  const expected = (rightOf(first) - second.x) / advance
  for (let length = Math.min(first.text.length, second.text.length, 2 * expected + 1) | 0; length > 0; length--) {
    if (Math.abs(length - expected) > ESTIMATE * expected + 1 || !first.text.endsWith(second.text.slice(0, length)))
      continue
    const text = first.text + second.text.slice(length)
    return [{ ...first, text, width: rightOf(second) - first.x, drawn }]
  }
  return [first, second]
}
