import { bareText } from '../richtext/lines'
import { mapParagraphs } from '../richtext/map'
import type { Inline, RichText } from '../richtext/nodes'
import { inlineText, toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import type { ShownField } from '../rulings/diff'
import { oneLine } from '../text'

const PASSAGE_FIELDS = ['answer', 'question', 'note'] as const
export type PassageField = (typeof PASSAGE_FIELDS)[number]

/** Where the words stand in a text, whatever white space parts them. */
function placesOf(text: string, quote: string): RegExpExecArray[] {
  const words = oneLine(quote)
    .split(' ')
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return [...text.matchAll(new RegExp(words.join(String.raw`\s+`), 'g'))]
}

/** The field of each place where a ruling has these words. */
export function fieldsWith(wording: Wording, quote: string): PassageField[] {
  return PASSAGE_FIELDS.flatMap((field) =>
    placesOf(field === 'question' ? (wording.question ?? '') : toPlainText(wording[field]), quote).map(() => field),
  )
}

/** The first field, as a diff shows it, that has these words. The words of a list may run across its items. */
export function fieldShowing(fields: ShownField[], quote: string): string | undefined {
  const hasQuote = (words: string): boolean => placesOf(words, quote).length > 0
  return fields.find(({ text }) => hasQuote(toPlainText(text)) || hasQuote(bareText(text)))?.field
}

/** The wording with the passage replaced, or null unless it stands exactly once, within one paragraph of that field. */
export function replacePassage(
  wording: Wording,
  field: PassageField,
  quote: string,
  replacement: string,
): Wording | null {
  if (fieldsWith(wording, quote).filter((found) => found === field).length !== 1) return null
  if (field !== 'question') {
    const text = replaceInText(wording[field], quote, replacement)
    return text && { ...wording, [field]: text }
  }
  const question = wording.question ?? ''
  const [{ 0: found, index }] = placesOf(question, quote) as [RegExpExecArray]
  const replaced = question.slice(0, index) + replacement + question.slice(index + found.length)
  return { ...wording, question: replaced.trim() || null }
}

/** The new words take the formatting that the passage starts with. */
function replaceInText(text: RichText, quote: string, replacement: string): RichText | null {
  let isFound = false
  const replaced = mapParagraphs(text, (inlines) => {
    const [place] = placesOf(inlines.map(inlineText).join(''), quote)
    if (!place) return inlines
    isFound = true
    const from = place.index
    const to = place.index + place[0].length
    let offset = 0
    return inlines.flatMap((inline): Inline[] => {
      const start = offset
      const words = inlineText(inline)
      offset += words.length
      if (offset <= from || start >= to) return [inline]
      const kept =
        words.slice(0, Math.max(0, from - start)) + (start <= from ? replacement : '') + words.slice(to - start)
      return kept ? [{ ...(inline.type === 'text' && inline), type: 'text', text: kept }] : []
    })
  })
  return isFound ? replaced : null
}
