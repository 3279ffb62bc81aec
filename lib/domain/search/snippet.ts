export interface MarkedText {
  text: string
  match: boolean
}

/** A place to mark. Those with one key say the same thing. They come in order, and may overlap. */
export interface Mark {
  key: string
  start: number
  end: number
}

/** How long a snippet is, and how much of it comes before its first mark, in characters. */
const WINDOW = 190
const LEAD = 40
/** A later passage must have this many times the different marks of the opening. Only the first marks are tried. */
const OPENING_BIAS = 1.5
const MAX_TRIES = 60

/** Any white space but one plain space, which nearly all is. */
const UNUSUAL_SPACE = /\s{2,}|[^\S ]/g

/** The text between two offsets, with its marks. */
export function markWords(text: string, marks: Mark[], from = 0, to = text.length): MarkedText[] {
  const parts: MarkedText[] = []
  let at = from
  const take = (end: number, match: boolean): void => {
    const piece = text.slice(at, Math.min(end, to)).replace(UNUSUAL_SPACE, ' ')
    const last = parts.at(-1)
    at = Math.max(at, Math.min(end, to))
    if (last?.match === match) last.text += piece
    else if (piece) parts.push({ text: piece, match })
  }
  for (const { start, end } of marks) {
    if (start > at) take(start, false)
    if (end > at) take(end, true)
  }
  take(to, false)
  return parts
}

/** Gives the passage with the most different marks, in whole words. */
export function snippet(text: string, marks: Mark[]): MarkedText[] {
  const variety = (from: number): number => {
    const keys: string[] = []
    for (const { key, start, end } of marks)
      if (start >= from && end <= from + WINDOW && !keys.includes(key)) keys.push(key)
    return keys.length
  }
  let from = 0
  let most = variety(0) * OPENING_BIAS
  for (const { start } of marks.slice(0, MAX_TRIES)) {
    const count = variety(start - LEAD)
    if (count <= most) continue
    from = start - LEAD
    most = count
  }
  if (from > 0) from += text.slice(from, from + LEAD).search(/(?<=\s)\S|$/)
  const rest = text.slice(from, from + WINDOW + 1)
  const lastSpace = rest.slice(0, Math.max(0, rest.lastIndexOf(' '), rest.lastIndexOf('\n'))).trimEnd().length
  const to = from + (rest.length > WINDOW ? Math.max(lastSpace, WINDOW - LEAD) : rest.length)
  const parts = markWords(text, marks, from, to)
  if (from > 0) parts.unshift({ text: '…', match: false })
  if (to < text.length) parts.push({ text: '…', match: false })
  return parts
}
