/** A sign that belongs to the number after it, as in "+1". The hyphen of "D6-1" does not. */
const SIGN = String.raw`(?<![\p{L}\p{N}])[+\-−](?=\d)`
/** What can stand inside a word: the apostrophe of "don't", or the point of "1.5". */
const JOINER = String.raw`['’]|(?<=\d)[.,](?=\d)`
/** What can end a number: "5+", "50%" or `12"`. */
const SUFFIX = String.raw`(?<=\d)[+%"”″]`
const UNSIGNED_WORD = String.raw`[\p{L}\p{N}\p{M}]+(?:(?:${JOINER})[\p{L}\p{N}]+)*(?:${SUFFIX})?`

/**
 * The pattern of one word, for the `u` flag. Diffs, search and suggestions all divide text by it.
 * `preferred` is a pattern that is tried first, after any sign.
 */
export function wordPattern(preferred?: string): string {
  return `(?:${SIGN})?(?:${preferred ? `${preferred}|` : ''}${UNSIGNED_WORD})`
}

const PIECE = new RegExp(String.raw`\s+|${wordPattern()}|.`, 'gsu')

/** Splits text into words, spaces and punctuation, which join to the same text again. */
export function splitWords(text: string): string[] {
  return text.match(PIECE) ?? []
}

export function isWord(piece: string): boolean {
  return /[\p{L}\p{N}]/u.test(piece)
}

/** Gives each run of `size` words that stand together, joined by spaces, in order. */
export function windowsOf(words: readonly string[], size: number): string[] {
  return words.slice(size - 1).map((_, start) => words.slice(start, start + size).join(' '))
}
