import { codePoint } from 'dingbat-to-unicode'

/** In characters. A longer description is a sentence about a picture, such as those that Word makes up. */
export const MAX_SYMBOL_NAME = 40

/** The fonts whose letters are signs, and whose signs are known: "Symbol", "SymbolMT", "ABCDEF+Wingdings2-Regular". */
const SYMBOL_FONT = /^(?:[A-Z]{6}\+)?(symbol|webdings|wingdings) ?([23])?(?:MT|-?Regular)?$/i
/** Office files keep a symbol font's 256 codes at this offset, among Unicode's private characters. */
const PRIVATE_OFFSET = 0xf000

/** Gives text that is set in a symbol font as the signs that it shows. Text in any other font stays as it is. */
export function fromSymbolFont(text: string, font: string | undefined, codes = /[!-\xff\uf020-\uf0ff]/g): string {
  const [, family, number] = SYMBOL_FONT.exec(font?.trim() ?? '') ?? []
  if (!family) return text
  const typeface = number ? `${family} ${number}` : family
  return text.replace(codes, (code) => codePoint(typeface, code.charCodeAt(0) % PRIVATE_OFFSET)?.string ?? code)
}
