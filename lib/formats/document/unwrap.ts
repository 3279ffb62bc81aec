import { type Block, shapeOf, sliceSpans, textOf } from './blocks'
import { markerIn } from './markers'
import { isLettered, isRule, isWrappedSentence, typedItem } from './typed'

/** A line this much shorter than the usual one ended because its writer ended it. */
const SHORT = 0.7
/** A line this much longer than the usual one was not wrapped by the same program. */
const LONG = 1.5
/** The share of line ends that fall inside a sentence, from which a file counts as hard-wrapped. */
const WRAPPED = 0.1
/** Chinese and Japanese have no spaces, and a line of this length that ends within a sentence has wrapped. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー、]/u
const MIN_UNSPACED_LINE = 12
/** A few words with no full stop, perhaps after a number. */
export const SHORT_TITLE = /^(?:\d[\d.]* )?\p{Lu}[\p{L}'’-]*(?: [\p{L}&'’-]+){0,4}$/u

/**
 * Joins the lines that only wrapped, and keeps the breaks that were meant. A line that may begin with a marker
 * stays a block of its own, with the start `wrap` if it would have been joined.
 */
export function unwrap(given: Block[]): Block[] {
  const blocks = given.map(withTypedKind)
  const texts = blocks.map((block) => (block.kind === 'text' ? shapeOf(block) : ''))
  const width = wrapWidth(blocks, texts)
  const words = new Set(texts.flatMap((text) => text.toLowerCase().match(/[\p{L}-]{5,40}/gu) ?? []))

  const result: Block[] = []
  for (const [index, block] of blocks.entries()) {
    const last = result.at(-1)
    if (!last || !follows(blocks[index - 1], block) || !wraps(texts, index, width, block.start)) {
      result.push({ ...block, spans: [...block.spans] })
    } else if (markerIn(texts[index] ?? '')) result.push({ ...block, spans: [...block.spans], start: 'wrap' })
    else join(last, block, words)
  }
  return result
}

/** A ruled line, or a wiki's "== Heading ==". */
function withTypedKind(block: Block): Block {
  const shape = block.kind === 'text' ? shapeOf(block) : ''
  if (isRule(shape)) return { ...block, kind: 'rule' }
  const fence = /^(={2,6} ?)[^=]{1,200}?(?: ?={2,6})$/.exec(shape)?.[1]
  if (!fence) return block
  return {
    ...block,
    kind: 'heading',
    level: fence.trim().length,
    spans: sliceSpans(block.spans, fence.length, shape.replace(/ ?=+$/, '').length),
  }
}

function follows(above: Block | undefined, block: Block): boolean {
  return block.loose && block.kind === 'text' && above?.kind === 'text' && above.within.at(-1) === block.within.at(-1)
}

function runsOn(above: string, text: string): boolean {
  return (
    /[\p{L}\p{N},/&\u00ad-]$/u.test(above.slice(-2)) &&
    /^\p{Ll}[\p{L}'’-]*(?:[\s,.;:?!)]|$)/u.test(text.slice(0, 60)) &&
    !isLettered(text)
  )
}

/** The usual length of a line that a sentence runs on from, or null if the text is not hard-wrapped. */
function wrapWidth(blocks: Block[], texts: string[]): number | null {
  const ends = blocks.flatMap((block, index) =>
    follows(blocks[index - 1], block) && !markerIn(texts[index] ?? '') ? [index] : [],
  )
  const lengths = ends
    .filter((index) => runsOn(texts[index - 1] ?? '', texts[index] ?? ''))
    .map((index) => texts[index - 1]?.length ?? 0)
    .sort((a, b) => a - b)
  return lengths.length >= WRAPPED * ends.length ? (lengths[lengths.length >> 1] ?? null) : null
}

function wraps(texts: string[], index: number, width: number | null, start: Block['start']): boolean {
  const [above = '', text = '', below = ''] = texts.slice(index - 1, index + 2)
  if (typedItem(text)) return isWrappedSentence(texts, index)
  if (isNextLetter(above, text) || isNextLetter(text, below)) return false
  if (
    runsOn(above, text) ||
    (UNSPACED.test(above.slice(-1)) && UNSPACED.test(text.charAt(0)) && above.length >= MIN_UNSPACED_LINE)
  )
    return true
  const endsSentence = /[.:?!]["'”’)\]`]{0,3}$/.test(above.slice(-4))
  const isShouted = text === text.toUpperCase() && /\p{Lu}$/u.test(text.slice(-2))
  const isHeading = (isShouted || (endsSentence && SHORT_TITLE.test(text))) && markerIn(below)?.field === 'question'
  if (width === null || isHeading || (isLettered(text) && /[.:;,]$/.test(above.slice(-1)))) return false
  if (above.length > LONG * width) return !endsSentence && start === 'line'
  return above.length + 1 + (text.slice(0, 40).split(' ')[0]?.length ?? 0) >= SHORT * width
}

function isNextLetter(item: string, next: string): boolean {
  return isLettered(item) && isLettered(next) && next.charCodeAt(0) === item.charCodeAt(0) + 1
}

function join(last: Block, block: Block, words: Set<string>): void {
  const end = last.spans.at(-1)
  const head = /[\p{L}\p{N}]+[-–]$/u.exec(textOf({ spans: last.spans.slice(-3) }).slice(-40))?.[0]
  const tail = /^[\p{L}\p{N}]+-?/u.exec(textOf(block))?.[0].toLowerCase()
  if (end?.text.endsWith('\u00ad')) last.spans.splice(-1, 1, ...sliceSpans([end], 0, end.text.length - 1))
  else if (end && head && tail && !['and', 'or', 'und', 'oder'].includes(tail)) {
    // A typesetter's hyphen goes if the file has the word without it elsewhere.
    const isTypeset =
      /\p{L}-$/u.test(head) &&
      words.has(head.slice(0, -1).toLowerCase() + tail) &&
      !words.has(head.toLowerCase() + tail)
    if (isTypeset) last.spans.splice(-1, 1, ...sliceSpans([end], 0, end.text.length - 1))
  } else if (!UNSPACED.test(end?.text.slice(-1) ?? '') || !UNSPACED.test(textOf(block).charAt(0))) {
    const first = block.spans[0]
    const shared = end?.marks.filter((mark) => first?.marks.some((other) => other.type === mark.type)) ?? []
    last.spans.push({ text: '\n', marks: shared })
  }
  for (const span of block.spans) last.spans.push(span)
  last.raw += `\n${block.raw}`
  last.continues = false
  last.lastLine = block.lastLine
}
