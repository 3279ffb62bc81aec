import { oneLine } from '../../domain/text'
import { type Block, textOf } from '../document/blocks'
import { isRule, typedItem } from '../document/typed'
import { type Head, INSTRUCTION, leadingHead, trailingHead } from './heads'
import { appearanceOf, asks, errataZones, findNamedHeads, SAYS_ERRATA, standsAlone } from './named-heads'
import { correctionIn, isLabelAlone, labelIn } from './wording'

/** What the lines of a list of errata are, where they are more than text. */
export interface Roles {
  heads: Map<number, Head>
  /** The level of each heading. One that is only a short line has none of its own, and gets `PLAIN`. */
  headings: Map<number, number>
}

export const PLAIN = 9
const ENDS_SENTENCE = /[.!?:"'”’»)]$/

/** With `isAllErrata`, the document is known to be a list of errata. Otherwise a head counts only before a correction. */
export function findRoles(blocks: Block[], isBook: (name: string) => boolean, isAllErrata: boolean): Roles {
  const texts = blocks.map((block) => (block.kind === 'text' ? textOf(block).trim() : ''))
  const startsAfresh = (index: number): boolean =>
    !blocks[index]?.loose || ENDS_SENTENCE.test(texts[index - 1] || '.') || isRule(texts[index - 1] ?? '')
  // A wrapped sentence can go on with "page 12. Then…", but not with "Page 12 - …".
  const standsOut = (index: number): boolean => /^[•*\s-]*\p{Lu}[^.]{0,60}\d\s?(?:[-–—:]|$)/u.test(texts[index] ?? '')
  const followsHeading = (index: number): boolean => {
    const above = texts[index - 1] ?? ''
    return above.length <= 40 && looksLikeHeading(above) && (startsAfresh(index - 1) || SAYS_ERRATA.test(above))
  }
  const find = (read: (block: Block) => Head | null): Roles['heads'] =>
    new Map(
      blocks.flatMap((block, index) => {
        const head = startsAfresh(index) || standsOut(index) || followsHeading(index) ? read(block) : null
        return head ? [[index, head] as const] : []
      }),
    )
  const leading = find((block) => leadingHead(block, isBook))
  const trailing = find(trailingHead)
  const isBelowErrata = errataZones(blocks, false)
  // "Page 12 - Tolls" also heads questions, and "Page 12: add 1 to the roll" can be part of an answer.
  const isCorrected = ([index, { text }]: [number, Head]): boolean => {
    const next = text ? undefined : blocks[index + 1]
    if ([blocks[index - 1], next].some((block) => block && asks(block))) return false
    if (isBelowErrata[index]) return true
    const correction = correctionIn(text || textOf(next ?? { spans: [] }))
    return (
      standsAlone(blocks, index) && (labelIn(next) !== null || correction === 'sure' || (!text && correction !== null))
    )
  }
  const all = trailing.size > leading.size ? trailing : leading
  const paged = isAllErrata ? all : new Map([...all].filter(isCorrected))
  const heads = new Map([...paged, ...findNamedHeads(blocks, paged, isAllErrata)])

  const headings = new Map<number, number>()
  const titleAppearance = blocks[0] && !heads.has(0) ? appearanceOf(blocks[0]) : ''
  let leadsToHead = false
  /** Above a head that is a real heading, a line such as "To: Run 4" is text. */
  let leadsToHeading = false
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index] as Block
    const text = texts[index] ?? ''
    if (heads.has(index)) leadsToHeading = block.kind === 'heading'
    if (heads.has(index) || (!isAllErrata && asks(block))) leadsToHead = true
    else if (block.kind === 'heading' && !labelIn(block)) headings.set(index, block.level ?? 0)
    else if (block.kind !== 'rule' && !isRule(text)) {
      const isCorrection =
        heads.get(index - 1)?.text === '' || texts[index - 1]?.endsWith(':') || isLabelAlone(blocks[index - 1])
      const isFresh = startsAfresh(index) || looksLikeHeading(texts[index - 1] ?? '')
      const mayHead = isFresh && !isCorrection && looksLikeHeading(text) && !labelIn(block)
      // The next book's heading may have a word of introduction below it, as the first one has.
      const opensBook =
        mayHead &&
        block.start === 'paragraph' &&
        (SAYS_ERRATA.test(text) || (isBook(text) && appearanceOf(block) !== 'plain'))
      const outranks = !leadsToHeading || !/^\p{L}+: \S/u.test(text) || isBook(text)
      leadsToHead = mayHead && ((leadsToHead && outranks) || index === 0 || opensBook)
      const isTitle =
        index === 0 ? !heads.has(1) : opensBook && appearanceOf(block) === titleAppearance && isBookTitle(0)
      if (leadsToHead) headings.set(index, isTitle ? 0 : PLAIN)
    }
  }
  return { heads, headings }

  function isBookTitle(index: number): boolean {
    return SAYS_ERRATA.test(texts[index] ?? '') && !heads.has(index + 1) && !looksLikeHeading(texts[index + 1] ?? '')
  }
}

function looksLikeHeading(text: string): boolean {
  const isPlain = /^[^\p{Ll}\d"“'‘]/u.test(text) && !/[.,;!?"”]$|:\s?\d/.test(text) && !typedItem(text)
  return text.length <= 100 && isPlain && INSTRUCTION.exec(text)?.index !== 0
}

export interface Heading {
  line: number
  text: string
  level: number
}

/** The headings above an erratum, once `run` has come between it and the one before. Plain ones in a row nest. */
export function descend(above: Heading[], run: Heading[]): Heading[] {
  let path = above
  for (const heading of run.filter(({ level }) => level !== PLAIN))
    path = [...path.filter(({ level }) => level < heading.level), heading]
  const plain = run.slice(run.findLastIndex(({ level }) => level !== PLAIN) + 1)
  const kept = Math.max(path.filter(({ level }) => level !== PLAIN).length, path.length - plain.length)
  return [...path.slice(0, kept), ...plain]
}

/** Without the pictures that some files put in front. */
export function headingOf(block: Block, level: number): Heading {
  const text = oneLine(textOf(block).replace(/\p{Extended_Pictographic}|\ufe0f/gu, ''))
  return { line: block.line, level, text: text.replace(/^=+ ?| ?=+$|:$/g, '') }
}
