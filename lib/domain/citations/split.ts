import { oneLine } from '../text'

/** Splits a source line into citations at each spaced slash, semicolon or line break outside brackets, and between two works with pages. */
export function splitSources(source: string): string[] {
  const text = unwrap(source)
  const citations: string[] = []
  let [start, depth] = [0, 0]
  for (const match of text.matchAll(
    /[([]|[)\]]|(?<=\s)\/|\/(?=\s)|;(?=\s)|\n|(?<=\d),(?= \p{Lu}[^,;/]{2,80}(?:pages?|pp?\.|S\.|Seite) ?\d)/gu,
  )) {
    if ('(['.includes(match[0])) depth++
    else if (')]'.includes(match[0])) depth = Math.max(0, depth - 1)
    else if (
      depth === 0 &&
      !/:\/\/\S*$/.test(match[0] === '/' ? text.slice(Math.max(start, match.index - 2000), match.index) : '')
    ) {
      citations.push(text.slice(start, match.index))
      start = match.index + 1
    }
  }
  return [...citations, text.slice(start)].map(unwrap).map(oneLine).filter(Boolean)
}

/** Drops the backticks and the square brackets that enclose a whole line. */
function unwrap(source: string): string {
  const text = source.replaceAll('`', '').trim()
  return /^\[([^[\]]*)\]\.?$/.exec(text)?.[1] ?? text
}
