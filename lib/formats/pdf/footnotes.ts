import { type Piece, type Row, textOfPieces } from './pieces'

/** Type this much smaller than its neighbour's is a note's, or a note's mark. Chosen by hand. */
const SMALLER = 0.95
const OPENING = /^(\d{1,3})(?:[.)]?\s+|(?=\p{Lu}))/u

/**
 * Puts each footnote of a page in brackets where it is marked, and gives the page without them. They are the small lines
 * that end the page, the first of which opens with a number that stands raised above.
 */
export function inlineFootnotes<Line extends Row>(rows: Line[]): Line[] {
  const marks = new Map<string, [Line, Piece, Piece]>()
  for (const row of rows) {
    for (const [index, piece] of row.pieces.entries()) {
      const before = row.pieces[index - 1]
      const isRaised = before && piece.size < SMALLER * before.size && before.y - piece.y > before.size / 10
      // After a digit it is a power.
      if (isRaised && /^\d+$/.test(piece.text) && !/\d$/.test(before.text)) marks.set(piece.text, [row, piece, before])
    }
  }
  const markOf = ({ text, size, y }: Line): [Line, Piece, Piece] | undefined => {
    const mark = marks.get(OPENING.exec(text)?.[1] ?? '')
    return mark && size < SMALLER * mark[0].size && y > mark[0].y ? mark : undefined
  }
  const start = rows.findIndex(markOf)
  if (start < 0) return rows
  const size = rows[start]?.size ?? 0
  const length = rows.slice(start).findIndex((row) => SMALLER * row.size > size)
  const notes = rows.slice(start, length < 0 ? undefined : start + length)

  const texts = new Map<[Line, Piece, Piece], string[]>()
  let lines: string[] = []
  for (const row of notes) {
    const mark = markOf(row)
    if (mark && !texts.has(mark)) {
      lines = [row.text.replace(OPENING, '')]
      texts.set(mark, lines)
    } else lines.push(row.text)
  }
  for (const [[row, piece, before], words] of texts) {
    Object.assign(piece, { text: ` (${words.join(' ')})`, size: before.size, y: before.y, marks: [] })
    row.text = textOfPieces(row.pieces)
  }
  return rows.filter((row) => !notes.includes(row))
}
