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

/** In characters. */
const [WINDOW, LEAD] = [190, 40]

/** The text between two offsets, with its marks. */
export function markWords(text: string, marks: Mark[], from = 0, to = text.length): MarkedText[] {
  const parts: MarkedText[] = []
  let at = from
  const take = (end: number, match: boolean): void => {
    const [own, last] = [text.slice(at, Math.min(end, to)).replace(/\s+/g, ' '), parts.at(-1)]
    at = Math.max(at, Math.min(end, to))
    if (last?.match === match) last.text += own
    else if (own) parts.push({ text: own, match })
  }
  for (const { start, end } of marks) {
    if (start > at) take(start, false)
    if (end > at) take(end, true)
  }
  take(to, false)
  return parts
}

/** The passage with the most different marks, in whole words. The opening wins unless another has clearly more. */
export function snippet(text: string, marks: Mark[]): MarkedText[] {
  const variety = (from: number): number =>
    new Set(marks.flatMap(({ key, start, end }) => (start >= from && end <= from + WINDOW ? key : []))).size
  let [from, most] = [0, variety(0) * 1.5]
  for (const { start } of marks.slice(0, 60)) {
    const count = variety(start - LEAD)
    if (count > most) [from, most] = [start - LEAD, count]
  }
  if (from > 0) from += text.slice(from, from + LEAD).search(/(?<=\s)\S|$/)
  const rest = text.slice(from, from + WINDOW + 1)
  const to = from + (rest.length > WINDOW ? Math.max(rest.search(/\s+\S*$/), WINDOW - LEAD) : rest.length)
  const ellipsis = (isShown: boolean): MarkedText[] => (isShown ? [{ text: '…', match: false }] : [])
  return [...ellipsis(from > 0), ...markWords(text, marks, from, to), ...ellipsis(to < text.length)]
}
