import { splitSources } from '../citations/split'
import { toLines } from '../richtext/lines'
import type { RichText } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { fold } from '../text'
import { splitWords } from '../words/split'

/** Ignores letter case, spacing, bullets and the style of quotes and dashes. Signs stay: "+1" is not "-1". */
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

/** The words, and the signs that carry meaning. */
export function wordsOf(text: string): string[] {
  const tokens = splitWords(
    fold(text)
      .replace(/^[^\S\n]*>/gm, '')
      .replace(/['‘’`]/g, '')
      .replace(/[”″]/g, '"')
      .replaceAll('−', '-'),
  )
  return tokens.filter((token) => /[\p{L}\p{N}<>=≤≥×]/u.test(token))
}

/** Equal for two texts that are the same word for word, apart from case, punctuation and spacing. */
export function wordKey(text: string): string {
  return (
    wordsOf(text)
      .join(' ')
      .replace(/(?<!\d) | (?!\d)/g, '') || text
  )
}

/** A copy that lost its list numbers, or has them as typed text, still says the same. */
export function saySame(a: RichText, b: RichText): boolean {
  const bare = (text: RichText): string =>
    toLines(text)
      .map((line) => line.tokens.map((token) => token.text).join(''))
      .join('\n')
  return looseKey(toPlainText(a)) === looseKey(toPlainText(b)) || looseKey(bare(a)) === looseKey(bare(b))
}

/** Equal for the same sources, in any order and however they are parted. */
export function sourcesKey(citations: { text: string }[]): string {
  return [
    ...new Set(
      citations
        .flatMap(({ text }) => splitSources(text))
        .map(sourceKey)
        .filter(Boolean),
    ),
  ]
    .sort()
    .join('\n')
}

export function sourceKey(text: string): string {
  return looseKey(text).replace(/[,[\]]|\.$/g, '')
}
