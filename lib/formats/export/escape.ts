import { mapParagraphs } from '../../domain/richtext/map'
import { toMarkdown } from '../../domain/richtext/markdown'
import type { Inline, RichText } from '../../domain/richtext/nodes'
import { inlineText } from '../../domain/richtext/plain-text'
import { INNER_ANSWER, INNER_SOURCE, markerIn } from '../document/markers'
import { isRule, OPERAND, typedItem } from '../document/typed'
import { mayOpenErratum } from '../errata/read-errata'

/** An escape travels through the Markdown writer between two rare dashes. They count as punctuation, as it will. */
const OPEN = '\u2e3a'
const CLOSE = '\u2e3b'
const ESCAPED = new RegExp(`${OPEN}(\\d+)${CLOSE}`, 'g')

/**
 * Markdown that reads the same, with whatever an import would take for a marker, a bullet, a question or an erratum escaped.
 * `also` gives further offsets in a line to escape, and `origin` makes the site's own addresses whole.
 */
export function toInertMarkdown(text: RichText, also: (line: string) => number[] = () => [], origin = ''): string {
  const marked = mapParagraphs(text, (inlines) => {
    const lines: Inline[][] = [[]]
    for (const inline of inlines) {
      lines.at(-1)?.push(inline)
      if (inline.type === 'hardBreak') lines.push([])
    }
    return lines.flatMap((line) => escapeLine(line, also))
  })
  return toMarkdown(marked, origin).replace(ESCAPED, (_, code: string) =>
    /^(45|58|63)$/.test(code) ? `\\${String.fromCharCode(Number(code))}` : `&#${code};`,
  )
}

/** Whether emphasis starts or ends between these two within a word, where an import would keep its asterisk as a sign. */
function isReadAsSum(inline: Inline, next: Inline | undefined): boolean {
  if (inline.type !== 'text' || next?.type !== 'text' || !OPERAND.test([...inline.text.slice(-2)].at(-1) ?? ''))
    return false
  const types = ({ marks = [] }: typeof inline): string[] => marks.flatMap(({ type }) => (type === 'link' ? [] : type))
  const opens = types(next).some((type) => !types(inline).includes(type))
  return opens || (types(inline).length > 0 && /^[\p{L}\p{N}(]/u.test(next.text))
}

function escapeLine(inlines: Inline[], also: (line: string) => number[]): Inline[] {
  const line = inlines.map(inlineText).join('').trimEnd()
  const marker = markerIn(line)
  const offsets = new Set([
    ...also(line),
    ...(marker ? [marker.sign ? line.indexOf(marker.sign, line.indexOf(marker.word)) : line.indexOf(marker.word)] : []),
    ...(marker?.sign === ':' && line.slice(0, marker.length).includes('.:') ? [line.indexOf('.:')] : []),
    ...(isRule(line) || line.startsWith('==') || typedItem(line) || mayOpenErratum(line) ? [0] : []),
    ...[INNER_ANSWER, INNER_SOURCE].flatMap((inner) =>
      [...line.matchAll(inner)].map(({ index }) => line.indexOf(':', index)),
    ),
  ])
  let offset = 0
  let followsBold = false
  return inlines.map((inline, index) => {
    const start = offset
    offset += inlineText(inline).length
    if (inline.type !== 'text') return inline
    const isBold = inline.marks?.some((mark) => mark.type === 'bold') ?? false
    const endsInSum = isReadAsSum(inline, inlines[index + 1])
    const text = inline.text.replace(/./gsu, (character, at: number) => {
      const asks = /[?？]/.test(character) && (isBold || (followsBold && at === 0))
      const isLast = at + character.length === inline.text.length
      return asks || (isLast && endsInSum) || character === OPEN || offsets.has(start + at)
        ? `${OPEN}${character.codePointAt(0)}${CLOSE}`
        : character
    })
    followsBold = isBold
    return { ...inline, text }
  })
}
