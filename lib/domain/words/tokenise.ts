import { memoiseUpTo } from '../memoise'
import { fold } from '../text'
import { wordPattern } from './split'
import { stemOf } from './stem'
import { STOP_WORDS } from './stop-words'

/** A word of a text, and the form in which it is indexed and looked up. */
export interface Token {
  start: number
  end: number
  raw: string
  /** Lower case, with no accents. */
  folded: string
  /** Its stem. A stop word is its own key. */
  key: string
  /** Too common to tell rulings apart. */
  isStop: boolean
}

/** The ways to write inches after a number: `12"`, `12''`, "12 inches", "12-inch", "12 Zoll" and "12in". */
const INCHES = String.raw`["”″]|''|’’|[ -]?(?:inch(?:es)?|zoll)(?!\p{L})|in(?!\p{L})`
const DISTANCE = String.raw`\d+(?:[.,]\d+)?(?:${INCHES})`
const INCHES_AT_END = new RegExp(String.raw`(?<=\d)(?:${INCHES})$`, 'iu')
const TOKEN = new RegExp(`${wordPattern(DISTANCE)}|&`, 'giu')

/** Gives the words of a text, in order. `+1`, `5+`, `2D6` and `12"` stay whole, "12 inches" is `12"`, and "&" is "and". */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = []
  TOKEN.lastIndex = 0
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { raw, folded, key, isStop } = analyseWord(match[0])
    tokens.push({ start: match.index, end: match.index + raw.length, raw, folded, key, isStop })
  }
  return tokens
}

/** Gives the words of a text without its stop words. */
export function contentWords(text: string): Token[] {
  return tokenise(text).filter(({ isStop }) => !isStop)
}

export function isStopWord(folded: string): boolean {
  return STOP_WORDS.has(folded) || /^[a-z]$/.test(folded)
}

const analyseWord = memoiseUpTo((raw: string): Omit<Token, 'start' | 'end'> => {
  const folded = foldWord(raw)
  const isStop = isStopWord(folded)
  return { raw, folded, key: isStop ? folded : stemOf(folded), isStop }
})

function foldWord(raw: string): string {
  if (/^[a-z]+$/i.test(raw)) return raw.toLowerCase()
  if (raw === '&') return 'and'
  return fold(raw.replace(INCHES_AT_END, '"'))
    .replace(/['’]s$/, '')
    .replace(/['’]/g, '')
    .replace('−', '-')
}

/** The stems of a text, in order, without its stop words. */
export function keysIn(text: string): string[] {
  return contentWords(text).map(({ key }) => key)
}
