import { oneLine } from '../text'

/** A slash with a space beside it, a semicolon or a line break. */
const SEPARATOR = String.raw`(?<=\s)\/|\/(?=\s)|;(?=\s)|\n`
/** The comma in "Rulebook page 4, Atlas page 7". */
const COMMA_BETWEEN_WORKS = String.raw`(?<=\d),(?= \p{Lu}[^,;/]{2,80}(?:pages?|pp?\.|S\.|Seite) ?\d)`
const BRACKET_OR_BREAK = new RegExp(String.raw`[()[\]]|${SEPARATOR}|${COMMA_BETWEEN_WORKS}`, 'gu')

/** Splits a source line into citations. It never splits inside brackets or a web address. */
export function splitSources(source: string): string[] {
  const text = unwrap(source)
  const citations: string[] = []
  let start = 0
  let depth = 0
  for (const { 0: sign, index } of text.matchAll(BRACKET_OR_BREAK)) {
    const isInAddress = (): boolean =>
      sign === '/' && /:\/\/\S*$/.test(text.slice(Math.max(start, index - 2000), index))
    if ('(['.includes(sign)) depth++
    else if (')]'.includes(sign)) depth = Math.max(0, depth - 1)
    else if (depth === 0 && !isInAddress()) {
      citations.push(text.slice(start, index))
      start = index + 1
    }
  }
  return [...citations, text.slice(start)].map(unwrap).map(oneLine).filter(Boolean)
}

/** Drops the backticks and the square brackets that enclose a whole line. */
function unwrap(source: string): string {
  const text = source.replaceAll('`', '').trim()
  return /^\[([^[\]]*)\]\.?$/.exec(text)?.[1] ?? text
}
