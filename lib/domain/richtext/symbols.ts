/** What can stand between the brackets of a symbol: "credit", "recurring-credit" or "ACTION". */
const NAME = String.raw`\p{L}[\p{L}\d_-]{0,39}`
export const SYMBOL_NAME = new RegExp(`^${NAME}$`, 'u')
const SYMBOL = new RegExp(String.raw`\[(${NAME})\]`, 'gu')

/** Text, or a word in brackets. Whether that is a symbol is for the register to say. */
export interface Piece {
  text: string
  /** The word, if the piece is one in brackets. */
  name?: string
}

/** Cuts a text around each single word in square brackets. The pieces join to the same text again. */
export function splitAtSymbols(text: string): Piece[] {
  if (!text.includes('[')) return [{ text }]
  return text
    .split(SYMBOL)
    .map((part, index) => (index % 2 === 0 ? { text: part } : { text: `[${part}]`, name: part }))
    .filter((piece) => piece.text !== '')
}
