import { markerIn } from '../document/markers'

/** Words, numbers, and the signs whose loss changes a rule: "−", the plus of "+1" and "4+", the bar of "1/2". */
const TOKEN = /\p{L}+|\p{N}+|[−±×÷≤≥≠]|(?<![\p{L}\p{N}])[+-](?=\d)|(?<=\d)[+%]|(?<=\d)[*/](?=\w)|(?<=\w)\*(?=\d)/gu
const ADDRESS = /\b(?:https?:|mailto:|www\.)\S+(?:(?<=-)\n\S+)?/g
/** Any bullet, number or letter that opens a line. A reader may count the items anew. */
const ITEM = /^[\s>#•*-]*(?:\(?(?:\d{1,4}(?:\.\d{1,3})*|\p{L}|[ivxIVX]{2,4})[.)]\s|\p{L}\d{0,3}\s?[:：])?/u
/** A marker within a line, which a reader takes out as it does the one that opens it. */
const INNER_MARKER = /\b(?:A|R|Answer|Ruling|Antwort|Sources?|Quellen?)\s?:/g
/** How many tokens on each side of a loss are quoted, and show where it is. */
const CONTEXT = 3
/** Nobody checks more than this. */
const MAX_LOSSES = 100

/** A run of tokens that the file has and that was not read, with its neighbours. */
export interface Loss {
  before: string[]
  lost: string[]
  after: string[]
}

export function tokensOf(text: string): string[] {
  return text.replace(ADDRESS, ' ').split('\n').flatMap(tokensOfLine)
}

function tokensOfLine(line: string): string[] {
  const plain = line
    .normalize('NFKC')
    .replaceAll('\u00ad', '')
    .replace(/^[>#\s]+/, '')
  const unmarked = plain.slice(markerIn(plain)?.length ?? 0)
  return unmarked.replace(ITEM, '').replace(INNER_MARKER, ' ').toLowerCase().match(TOKEN) ?? []
}

/**
 * Finds what a file holds and what was read of it lacks. A token is lost if the file has it more often, and it was not
 * read beside either of its neighbours. So text may move, as a footnote does, but "1/2" may not become "12". One of the
 * `others`, such as a heading, need be read only once.
 */
export function findLosses(witness: string, read: string[], others: string[]): Loss[] {
  const held = tokensOf(witness)
  const surplus = new Map<string, number>()
  for (const token of held) surplus.set(token, (surplus.get(token) ?? 0) + 1)
  const texts = [...read, ...others].map(tokensOf)
  const readOnce = new Set(texts.slice(read.length).map((text) => text.join(' ')))
  for (const text of texts) for (const token of text) surplus.set(token, (surplus.get(token) ?? 0) - 1)
  const isShort = (token = ''): boolean => (surplus.get(token) ?? 0) > 0

  const pairs = new Set<string>()
  for (const text of texts) {
    for (const [index, token] of text.entries())
      if (isShort(token) || isShort(text[index + 1])) pairs.add(`${token} ${text[index + 1]}`)
  }
  // A word that was broken at the end of a line is read whole.
  const isMended = (first = '', second = ''): boolean =>
    /^\p{L}+ \p{L}+$/u.test(`${first} ${second}`) && (surplus.get(first + second) ?? 0) < 0
  const isLost = (index: number): boolean => {
    const before = held[index - 1]
    const token = held[index]
    const after = held[index + 1]
    if (!isShort(token) || pairs.has(`${before} ${token}`) || pairs.has(`${token} ${after}`)) return false
    return !isMended(before, token) && !isMended(token, after)
  }

  const losses: Loss[] = []
  for (let from = 0; from < held.length && losses.length < MAX_LOSSES; from++) {
    let to = from
    while (to < held.length && isLost(to)) to++
    if (to === from) continue
    const before = held.slice(Math.max(0, from - CONTEXT), from)
    const lost = held.slice(from, to)
    if (!readOnce.has(lost.join(' '))) losses.push({ before, lost, after: held.slice(to, to + CONTEXT) })
    from = to
  }
  return losses
}
