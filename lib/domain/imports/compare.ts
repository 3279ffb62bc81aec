import { splitSources } from '../citations/split'
import { likeness } from '../likeness'
import { bareText } from '../richtext/lines'
import type { RichText } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { fold } from '../text'
import { wordPattern } from '../words/split'

/** Gives a key that ignores letter case, spacing, bullets and the style of quotes and dashes. Signs stay: "+1" is not "-1". */
export function looseKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/^[^\S\n]*(?:(?:[•>]|[-*–] )[^\S\n]*)+/gm, '')
    .replace(/[‘’`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—−]/g, '-')
    .replaceAll('…', '...')
    .replace(/(?<=\d)\)/g, '.')
    .replace(/(?<=\d)\s+(?=\d)/g, '_')
    .replace(/\s+/g, '')
}

const WORD_OR_SIGN = new RegExp(`${wordPattern()}|[<>=≤≥×]`, 'gu')

/** The words, and the signs that carry meaning. */
export function wordsOf(text: string): string[] {
  const plain = fold(text)
    .replace(/^[^\S\n]*>/gm, '')
    .replace(/['‘’`]/g, '')
    .replace(/[”″]/g, '"')
    .replaceAll('−', '-')
  const words = plain.match(WORD_OR_SIGN) ?? []
  // A combining mark with no letter is no word. Most texts have none, and looking once is quicker.
  return /\p{M}/u.test(plain) ? words.filter((word) => /\P{M}/u.test(word)) : words
}

/** Equal for two texts that are the same word for word, apart from case, punctuation and spacing. */
export function wordKey(text: string): string {
  // Only two numbers keep the space between them: "1 2" is not "12".
  const parts = wordsOf(text).map((word, index, words) =>
    isDigit(word[0]) && isDigit(words[index - 1]?.at(-1)) ? ` ${word}` : word,
  )
  return parts.join('') || text
}

function isDigit(character = ''): boolean {
  return character >= '0' && character <= '9'
}

/** Gives how alike the words of two texts are, from 0 to 1. */
export function textLikeness(a: string, b: string): number {
  return likeness(new Set(wordsOf(a)), new Set(wordsOf(b)))
}

/** Whether two texts read the same. A copy may have lost its list numbers, or have them as typed text. */
export function saySame(a: RichText, b: RichText): boolean {
  return looseKey(toPlainText(a)) === looseKey(toPlainText(b)) || looseKey(bareText(a)) === looseKey(bareText(b))
}

/** Equal for the same sources, in any order and however they are parted. */
export function sourcesKey(citations: { text: string }[]): string {
  const keys = citations.flatMap(({ text }) => splitSources(text)).map(sourceKey)
  return [...new Set(keys.filter(Boolean))].sort().join('\n')
}

export function sourceKey(text: string): string {
  return looseKey(text).replace(/[,[\]]|\.$/g, '')
}
