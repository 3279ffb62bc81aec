// What a translator can get wrong without it showing. These are warnings, since a language may well need another figure.
import type { Message } from '../messages/message'
import { msg } from '../messages/message'
import { toPlainText } from '../richtext/plain-text'
import type { Translatable } from './translatable'
import { plainWordsOf } from './translatable'

/** "D6", "2D6" and the German "W6" or "2W6". It captures the count and the sides. */
const DIE = /(?<![\p{L}\d])(\d*)[dw](\d+)(?![\p{L}\d])/giu

/** A number with any sign that changes its meaning: "-1", "4+", "1/2", "2.5", "50%". A hyphen within "5-6" is no sign. */
const NUMBER = /(?:(?<![\p{L}\d])[-+])?\d+(?:[.,/]\d+)?(?:\+(?!\d)|%)?/gu

/** What stands between the thousands of "1,000", "1.000", "1’000" or "1 000". */
const THOUSANDS = /(?<=(?<![\d.,])[1-9]\d{0,2})[,.'’\u00a0\u202f](?=\d{3}(?!\d))/g

const SYMBOL = /\[[\p{L}\d_-]{1,40}\]/gu

/** The words for 1 to 12, each in English and German. One side may spell out what the other gives as a digit. */
const NUMBER_WORDS = [
  'one|once|single|first|ein|eine[mnrs]?|eins|einmal|erste[mnrs]?',
  'two|twice|double|second|zwei\\p{L}*|doppelt\\p{L}*',
  'three|third|drei\\p{L}*|dritte[mnrs]?',
  'four|fourth|vier\\p{L}*',
  'five|fifth|fünf\\p{L}*',
  'six|sixth|sechs\\p{L}*',
  'seven|seventh|sieben|siebte[mnrs]?',
  'eight|eighth|acht',
  'nine|neun',
  'ten|zehn',
  'eleven|elf',
  'twelve|zwölf',
].map((words) => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu'))

/** Yes and No in the languages that can be checked. */
const OPENINGS = {
  yes: 'yes|ja|doch|oui|sí|sì|si|sim|tak|ano|igen|kyllä|evet|ναι|да|так',
  no: 'no|nein|non|não|nee|nej|nei|nie|ne|nem|ei|hayır|όχι|нет|ні',
}

/** The word must stand alone, as in "No, it may not" but not in "No effect". */
const OPENING = new RegExp(`^(?:(?<yes>${OPENINGS.yes})|${OPENINGS.no})\\s?(?:[.,;:!–—\\n]|- |$)`, 'iu')

/** Where no comma follows: words that mean nothing else, and "No" before a pronoun, as in "No it may not". */
const BARE_OPENING = /^(?:(?<yes>yes|ja|oui)|nein|no(?= (?:it|they|you|he|she|we|the|this|that|there)\b)) /i

/** Says where the numbers, dice, symbols or the opening Yes or No of a translation differ from its original's. */
export function translationWarnings(original: Translatable, translation: Translatable): Message[] {
  // A short title is optional in a translation.
  const texts = [original, translation].map((words) => plainWordsOf({ ...words, title: undefined }))
  const [source, target] = texts.map(figuresIn) as [Figures, Figures]
  const warnings = (['numbers', 'dice', 'symbols'] as const).flatMap((kind) => {
    const onlyIn = (side: Figures, other: Figures): string[] =>
      [...side[kind]].filter(
        (figure) =>
          !other[kind].has(figure) && !NUMBER_WORDS[/^\d+$/.test(figure) ? Number(figure) - 1 : -1]?.test(other.text),
      )
    const lost = onlyIn(source, target)
    const added = onlyIn(target, source)
    return [
      ...(lost.length > 0 ? [msg('translation.lacks', { kind, list: lost.join(', ') })] : []),
      ...(added.length > 0 ? [msg('translation.adds', { kind, list: added.join(', ') })] : []),
    ]
  })
  const was = openingOf(original)
  const now = openingOf(translation)
  return was === now ? warnings : [msg('translation.opensOtherwise', { was, now }), ...warnings]
}

interface Figures extends Record<'numbers' | 'dice' | 'symbols', Set<string>> {
  text: string
}

function figuresIn(text: string): Figures {
  const dice = [...text.matchAll(DIE)].map(([, count, sides]) => `${count === '1' ? '' : count}D${sides}`)
  const rest = text
    .replace(SYMBOL, ' ')
    .replace(DIE, ' ')
    .replace(THOUSANDS, '')
    .replace(/[−–]/g, '-')
    .replace(/\s(?=%)/g, '')
  const numbers = (rest.match(NUMBER) ?? []).map((number) => number.replace(',', '.'))
  const symbols = (text.match(SYMBOL) ?? []).map((symbol) => symbol.toLowerCase())
  return { text, numbers: new Set(numbers), dice: new Set(dice), symbols: new Set(symbols) }
}

function openingOf({ answer }: Translatable): 'yes' | 'no' | 'none' {
  const text = toPlainText(answer).trim()
  const opening = OPENING.exec(text) ?? BARE_OPENING.exec(text)
  if (!opening) return 'none'
  return opening.groups?.yes ? 'yes' : 'no'
}
