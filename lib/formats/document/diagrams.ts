import { markerIn } from './markers'
import { isRule, typedItem } from './typed'

/** Nobody draws wider than this, and it bounds the patterns' time. */
const MAX_WIDTH = 200
const COLUMN_GAP = /\S(?: {3,}|\t)\s*\S/

/**
 * The stretches of lines that are drawn or set in columns rather than written, as [first, last + 1].
 * Joining or trimming those lines would ruin them.
 */
export function findDiagrams(lines: string[]): [from: number, to: number][] {
  if (lines.length < 2) return []
  const kinds = lines.map(kindOf)
  const found: [number, number][] = []
  for (let from = 0; from < lines.length; from++) {
    if (kinds[from] === 'prose' || kinds[from] === 'label') continue
    let to = from
    let drawn = 0
    let rules = 0
    for (let at = from; at < lines.length && kinds[at] !== 'prose'; at++) {
      if (kinds[at] === 'label') continue
      to = at + 1
      if (kinds[at] === 'drawn') drawn++
      else rules++
    }
    if (drawn >= 2 || (drawn === 1 && rules >= 2 && to - from === drawn + rules && !isFramedTitle(lines[from + 1]))) {
      found.push([from, to])
    }
    from = to - 1
  }
  return found
}

function isFramedTitle(line = ''): boolean {
  return /\p{L}{4}/u.test(line) && !/[|│]/.test(line)
}

/** The share of a line's characters that must be symbols for it to be a drawing. Chosen by hand. */
const DRAWN_SHARE = 0.6

function kindOf(line: string): 'prose' | 'label' | 'rule' | 'drawn' {
  // In Markdown, this is an empty line within a paragraph.
  if (line === '\\') return 'prose'
  const trimmed = line.trim()
  if (trimmed === '' || trimmed.length > MAX_WIDTH || markerIn(trimmed.replace(/[*_]/g, ''))) return 'prose'
  if (isRule(trimmed)) return 'rule'
  const item = typedItem(trimmed)
  const text = trimmed.slice(item?.length ?? 0)
  if (item && /\w/.test(text) && !isInColumns(text)) return 'prose'
  const tokens = text.split(/\s+/)
  const drawn = tokens.filter(isDrawn).join('').length
  const isGrid = tokens.length >= 3 && tokens.every((token) => token.length === 1)
  if (isGrid || isInColumns(text) || /^[|│].*[|│]$/.test(text) || drawn >= DRAWN_SHARE * tokens.join('').length)
    return 'drawn'
  return tokens.length > 3 ? 'prose' : 'label'
}

/** A wide gap after a full stop or a list's letter is only a typist's habit. */
function isInColumns(text: string): boolean {
  return COLUMN_GAP.test(text.replace(/[.:?!)]\s+/g, '. '))
}

/** Symbols alone, or a few characters over and over. */
function isDrawn(token: string): boolean {
  if (!/[\p{L}\p{N}]/u.test(token)) return true
  const letters = token.replace(/[^\p{L}]/gu, '')
  const distinct = new Set(letters.toLowerCase()).size
  return (
    /^\[\w{1,3}\](?:\[\w{1,3}\])+$/.test(token) ||
    (distinct === 1 ? letters.length >= 3 : distinct === 2 && letters.length >= 5)
  )
}
