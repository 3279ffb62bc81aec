import { diffArrays } from 'diff'
import { toLines } from '../richtext/lines'
import { mapParagraphs } from '../richtext/map'
import type { Inline, Mark, RichText } from '../richtext/nodes'
import { inlineText, toPlainText } from '../richtext/plain-text'
import { splitWords } from '../words/split'
import { looseKey, saySame } from './compare'

/** Past this many edits the text is rewritten, and its old formatting has nothing to hold on to. */
const MAX_EDITS = 1000

/**
 * The answer that a file's text gives a ruling. Words that stay keep their emphasis, link or mention unless the
 * file gives them another. Where all of them stay, so do the paragraphs and lists, unless the file has more.
 */
export function keepFormatting(stored: RichText, stated: RichText): RichText {
  const isSame = saySame(stored, stated)
  const takesLayout = !isSame || structureOf(stated) > structureOf(stored) || isRenumbered(stored, stated)
  const [base, other] = takesLayout ? [stated, stored] : [stored, stated]
  const baseWords = wordsIn(base)
  const others = wordsIn(other)
  const keys = (words: Inline[]): string[] => words.map((word) => looseKey(inlineText(word)))

  const twins: (Inline | undefined)[] = []
  let at = 0
  for (const { added, removed, count } of diffArrays(keys(baseWords), keys(others), { maxEditLength: MAX_EDITS }) ??
    []) {
    if (!added) for (let nth = 0; nth < count; nth++) twins.push(removed ? undefined : others[at + nth])
    if (!removed) at += count
  }

  let index = 0
  return mapParagraphs(base, (inlines) => {
    const parts = inlines.flatMap(partsOf)
    const marked = parts.map((part): Inline => {
      if (!isWord(part)) return part
      const twin = twins[index++]
      if (part.type !== 'text' || twin?.type !== 'text') return twin?.type === 'mention' ? twin : part
      const [fromStored, fromFile] = takesLayout ? [twin, part] : [part, twin]
      return { ...part, marks: merge(fromStored.marks ?? [], fromFile.marks ?? []) }
    })
    return marked.map((part, nth) =>
      part.type === 'text' && !isWord(part) ? { ...part, marks: spaceMarks(part, parts, marked, nth) } : part,
    )
  })
}

function wordsIn(text: RichText): Inline[] {
  const paragraphs: Inline[][] = []
  mapParagraphs(text, (inlines) => {
    paragraphs.push(inlines.flatMap(partsOf).filter(isWord))
    return []
  })
  return paragraphs.flat()
}

function isWord(inline: Inline): boolean {
  return inlineText(inline).trim() !== ''
}

/** A ruling's id is one word, whether it is a mention or text. */
function partsOf(inline: Inline): Inline[] {
  if (inline.type !== 'text') return [inline]
  const parts = inline.text
    .split(/\b([A-Z0-9]{1,20}-\d{1,9})\b/)
    .flatMap((part, index) => (index % 2 === 1 ? [part] : splitWords(part)))
  return parts.map((text) => ({ ...inline, text }))
}

function merge(stored: Mark[], stated: Mark[]): Mark[] {
  const kind = (marks: Mark[], isLink: boolean): Mark[] => marks.filter((mark) => (mark.type === 'link') === isLink)
  return [true, false].flatMap((isLink) => {
    const had = kind(stored, isLink)
    const has = kind(stated, isLink)
    const isPoorer = !isLink && has.every((mark) => had.some((other) => other.type === mark.type))
    return has.length === 0 || isPoorer ? had : has
  })
}

/** A space between two words that changed takes what they now share. */
function spaceMarks(space: Extract<Inline, { type: 'text' }>, before: Inline[], after: Inline[], at: number): Mark[] {
  const marksAt = (inlines: Inline[], index: number): string[] => {
    const inline = inlines[index]
    return (inline?.type === 'text' ? (inline.marks ?? []) : []).map((mark) => JSON.stringify(mark))
  }
  const isSameAt = (index: number): boolean => String(marksAt(before, index)) === String(marksAt(after, index))
  const isUntouched = isSameAt(at - 1) && isSameAt(at + 1)
  if (isUntouched) return space.marks ?? []
  return marksAt(after, at - 1)
    .filter((mark) => marksAt(after, at + 1).includes(mark))
    .map((mark) => JSON.parse(mark))
}

/** How much layout a text has: its paragraphs, and what they stand in. */
function structureOf(text: RichText): number {
  return toLines(text).reduce((sum, { shape }) => sum + 1 + shape.markers.length + 3 * Number(shape.preformatted), 0)
}

function isRenumbered(stored: RichText, stated: RichText): boolean {
  return structureOf(stored) === structureOf(stated) && looseKey(toPlainText(stored)) !== looseKey(toPlainText(stated))
}
