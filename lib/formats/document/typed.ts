// What people type to lay out text that has no styles: bullets, numbers and ruled lines.

/** "• ", "- " or "12. ". The two private characters are Word's bullets. */
const ITEM = /^(?:[•·▪◦‣●○■\uf0a7\uf0b7]\s*|[-*–]\s+|(\d{1,3})[.)]\s+)(?=\S)/
/** "a) ", "(iv) " or "b. ". */
const LETTERED = /^\(?(?:[a-z]|[ivx]{2,4})\)\s|^[a-h]\.\s/i
/** One sign at least three times: "---" or "* * *". */
const RULE = /^([-*_=+~#—─━])(?:\s?\1){2,}$/
/** What stands before an asterisk that multiplies or marks a footnote: "2*D6", "(1+1)*3" or "4+*". */
export const OPERAND = /[\p{L}\p{N})+%]/u
/** How many lines away the next item of the same list is looked for. */
const SIBLING_REACH = 12

export interface TypedItem {
  /** The length of the bullet or number and the space after it. */
  length: number
  number: number | null
}

export function typedItem(text: string): TypedItem | null {
  const match = ITEM.exec(text)
  return match && { length: match[0].length, number: match[1] ? Number(match[1]) : null }
}

/** Whether a line opens with the sign of a number, and no bullet: "- 1 to hit" beside "+ 1 to hit". */
export function opensWithSign(lines: string[], index: number): boolean {
  const signs = lines.slice(Math.max(0, index - SIBLING_REACH / 2), index + SIBLING_REACH / 2)
  return (
    /^\s*[-–+] \d/.test(lines[index] ?? '') &&
    signs.some((line) => /^\s*\+ \d/.test(line)) &&
    !signs.some((line) => /^\s*\+ \D/.test(line))
  )
}

/** "a) …". Rich text has no such list, so the line keeps its letter and its break. */
export function isLettered(text: string): boolean {
  return LETTERED.test(text)
}

export function isRule(text: string): boolean {
  return text.length <= 200 && RULE.test(text.trim())
}

/**
 * Whether a line only looks like a list item, because a sentence wrapped just before a dash or a number:
 * "…on at least" / "5. Otherwise…". `lines` has an empty string where paragraphs part.
 */
export function isWrappedSentence(lines: string[], index: number): boolean {
  const above = lines[index - 1]?.trim() ?? ''
  const text = lines[index]?.trim() ?? ''
  const item = typedItem(text)
  if (
    !item ||
    typedItem(above) ||
    !/^[-–\d]/.test(text) ||
    !/[\p{L}\p{N},)"”]$/u.test(above.slice(-2)) ||
    !/\p{Ll}/u.test(above)
  )
    return false
  const nearby = [
    ...lines.slice(Math.max(0, index - SIBLING_REACH), index),
    ...lines.slice(index + 1, index + SIBLING_REACH),
  ]
  const numbers = nearby.map((line) => typedItem(line.trim())?.number)
  if (item.number === null) return /^[-–]\s+\p{Ll}/u.test(text) && !numbers.includes(null)
  return !numbers.includes(item.number - 1) && !numbers.includes(item.number + 1)
}
