import { fold } from '../text'

/** A word of a text, and the form in which it is indexed and looked up. */
export interface Token {
  start: number
  end: number
  raw: string
  /** Lower case, with no accents. */
  folded: string
  key: string
  /** Too common to tell rulings apart. */
  isStop: boolean
}

const TOKEN =
  /(?:(?<![\p{L}\p{N}])[+\-−](?=\d))?(?:\d+(?:[.,]\d+)?(?:["”″]|''|’’|[ -]?(?:inch(?:es)?|zoll)(?!\p{L})|in(?!\p{L}))|[\p{L}\p{N}\p{M}]+(?:(?:['’]|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*(?:(?<=\d)[+%"”″])?)|&/giu

const STOP_WORDS = new Set(
  `a about am an and any are as at be been being but by can cannot cant could did do does doesnt dont for from get gets got
  had has have he her him his how i if im in into is isnt it its ive just me may my of on or our she should so some such
  than that the their them then there these they this those to us versus vs was we were what whats when where whether
  which who why will with would you your
  aber als auf aus bei beim bin da darf das dass dem den denn der des die doch du durch durfen ein eine einem einen einer
  eines er es fur gibt hat haben ich im ist kann konnen man mein meine meinem meinen meiner mit muss mussen noch ob oder
  sein seine seinem seinen seiner sich sie sind um und vom von wann welche wenn wer werden wie wir wird wo zu zum zur`.split(
    /\s+/,
  ),
)
// These three are English words of weight.
for (const word of ['die', 'man', 'hat']) STOP_WORDS.delete(word)

const IRREGULAR = new Map(
  Object.entries({
    fled: 'flee',
    fought: 'fight',
    struck: 'strike',
    shot: 'shoot',
    shots: 'shoot',
    seen: 'see',
    saw: 'see',
    taken: 'take',
    took: 'take',
    chosen: 'choose',
    chose: 'choose',
    broken: 'break',
    broke: 'break',
    lost: 'lose',
    won: 'win',
    ran: 'run',
    slain: 'slay',
    flew: 'fly',
    flown: 'fly',
    rode: 'ride',
    ridden: 'ride',
    worn: 'wear',
    wore: 'wear',
    left: 'leave',
    held: 'hold',
    caught: 'catch',
    thrown: 'throw',
    threw: 'throw',
    given: 'give',
    gave: 'give',
    made: 'make',
    led: 'lead',
    drawn: 'draw',
    drew: 'draw',
    bought: 'buy',
    paid: 'pay',
    hidden: 'hide',
    stood: 'stand',
    kept: 'keep',
    // Not "die", which is also one of the dice.
    dying: 'dead',
    died: 'dead',
    dies: 'dead',
    used: 'use',
    using: 'use',
    goes: 'go',
    going: 'go',
    went: 'go',
    feet: 'foot',
    gray: 'grey',
  }),
)

type Word = Omit<Token, 'start' | 'end'>

const words = new Map<string, Word>()
const keys = new Map<string, string>()
const MAX_REMEMBERED = 100_000

/** `+1`, `5+`, `2D6` and `12"` stay whole, and "12 inches" is `12"` too. "&" is "and". */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = []
  TOKEN.lastIndex = 0
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { raw, folded, key, isStop } = words.get(match[0]) ?? learn(match[0])
    tokens.push({ start: match.index, end: match.index + raw.length, raw, folded, key, isStop })
  }
  return tokens
}

function learn(raw: string): Word {
  if (words.size > MAX_REMEMBERED) words.clear()
  const folded = foldWord(raw)
  const isStop = STOP_WORDS.has(folded) || /^[a-z]$/.test(folded)
  const word = { raw, folded, key: isStop ? folded : keyOf(folded), isStop }
  words.set(raw, word)
  return word
}

function foldWord(raw: string): string {
  if (/^[a-z]+$/i.test(raw)) return raw.toLowerCase()
  if (raw === '&') return 'and'
  return fold(raw.replace(/(?<=\d)(?:[”″]|''|’’|[ -]?(?:inch(?:es)?|zoll|in))$/i, '"'))
    .replace(/['’]s$/, '')
    .replace(/['’]/g, '')
    .replace('−', '-')
}

/**
 * Equal for a word's inflections, and for its British and American spellings. It cuts less than a stemmer does, which
 * would take "General" for "generate".
 */
export function keyOf(folded: string): string {
  const known = keys.get(folded)
  if (known) return known
  if (keys.size > MAX_REMEMBERED) keys.clear()
  const key = /^[a-z]+$/.test(folded) ? respell(uninflect(IRREGULAR.get(folded) ?? folded)) : folded
  keys.set(folded, key)
  return key
}

function uninflect(word: string): string {
  if (word.length <= 3) return word
  const singular = word
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=el|ol|al|ar)ves$/, 'f')
    .replace(/(?<=...)men$|^men$/, 'man')
    .replace(/(?<![su]|i(?=s$))s$/, '')
  const base = singular.replace(/(?<=..)ied$/, 'y').replace(/(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/, '')
  const stem = base.length >= 3 ? base : singular
  // "charge" and "charging", "stop" and "stopped". A short word keeps its "e": "rat" is not "rate".
  const isShort = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem)
  if (stem !== singular && isShort) return `${stem}e`
  const single = stem.length > 3 ? stem.replace(/([^aeiousfz])\1$/, '$1') : stem
  return /^[^aeiou]*[aeiou][^aeiouwxy]e$|ee$|^...$/.test(single) ? single : single.replace(/e$/, '')
}

function respell(stem: string): string {
  return stem
    .replace(/(?<=^.{3,})our(?=$|abl|it)/, 'or')
    .replace(/(?<=^.{3,}[iy])s(?=$|ation$)/, 'z')
    .replace('oeuvr', 'euver')
    .replace(/(?<=[tb])r$/, 'er')
    .replace(/(?<=(?:def|off|lic)en)c$/, 's')
}
