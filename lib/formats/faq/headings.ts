import { oneLine } from '../../domain/text'
import { isBold, shapeOf, textOf } from '../document/blocks'
import { isAside } from '../document/markers'
import { itemOpenedBy, type Line, linesAfter, opensEntry } from './lines'

/** A heading that is only text fits on one typed line. */
const MAX_HEADING = 80
/** A longer line in sentence case is more likely a sentence that lacks its full stop. */
const MAX_WORDS = 5

/** Finds the headings that are only text: short lines that are ruled off or shouted, or that an entry follows. */
export function findHeadings(lines: Line[]): void {
  const fields: (Line['role'] | null)[] = []
  for (const [index, { role }] of lines.entries()) {
    const isField = role !== 'text' && role !== 'label'
    if (role === 'heading' || role === 'rule') fields.push(null)
    else fields.push(isField ? role : (fields[index - 1] ?? null))
  }
  const hasLevels = lines.filter((line) => line.role === 'heading').length > 1

  // The second pass finds those that look like the first's, but have an introduction before their entries.
  const appearances = new Set<string>()
  for (const known of [new Set<string>(), appearances]) {
    let leadsToEntry = false
    for (let index = lines.length - 1; index >= 0; index--) {
      const line = lines[index] as Line
      if (line.role === 'rule') continue
      const style = styleOf(lines, index)
      const appearance = style && `${style} ${isShouted(textOf(line.block))} ${isAllBold(line)}`
      if (
        appearance &&
        isHeading(lines, index, style, {
          field: fields[index] ?? null,
          leadsToEntry,
          hasLevels,
          hasKnownAppearance: known.has(appearance),
          hasTwinInSentenceCase: known.has(`${appearance} sentence`),
        })
      ) {
        Object.assign(line, { role: 'heading', style })
        if (leadsToEntry) appearances.add(appearance)
        if (leadsToEntry && (style !== 'plain' || !isTitled(textOf(line.block))))
          appearances.add(`${appearance} sentence`)
      } else leadsToEntry = opensEntry(line) || (line.role === 'heading' && leadsToEntry)
    }
  }
}

function isAllBold({ block }: Line): boolean {
  return block.spans.every((span) => isBold(span) || !/[\p{L}\p{N}]/u.test(span.text))
}

/** As written, with the number that Markdown took for a list's. */
export function headingText({ block }: Line): string {
  const container = block.within.at(-1)
  const number = container?.type === 'item' && container.number !== null ? `${container.number}. ` : ''
  return oneLine(number + textOf(block)).replace(block.kind === 'heading' ? /$^/ : /:$/, '')
}

export function isShouted(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && text === text.toUpperCase()
}

/** "1.2 ", "3) " or "IV. ". */
const HEADING_NUMBER = /^(\d{1,3}(?:\.\d{1,3})+\.?|\d{1,3}[.)]|[IVX]{1,5}\.) /

/** How many lines of sub-items can stand between two items of a list. */
const ITEM_REACH = 20

/** Whether the line's number follows that of an item further up in the same answer. */
function endsList(lines: Line[], index: number): boolean {
  const number = itemOpenedBy(lines, index)
  for (let above = index - 1; number && above >= index - ITEM_REACH && lines[above]?.role === 'text'; above--)
    if (itemOpenedBy(lines, above) === number - 1 && lines[above]?.block.within.length) return true
  return false
}

/** Null if the line cannot be a heading at all. */
function styleOf(lines: Line[], index: number): string | null {
  const above = lines[index - 1]
  const line = lines[index] as Line
  const below = lines[index + 1]
  const { block, role } = line
  const shape = shapeOf(block)
  if ((role !== 'text' && role !== 'label') || block.kind !== 'text' || block.caption || block.start === 'wrap')
    return null
  if (
    shape.length > MAX_HEADING ||
    !/^[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(shape) ||
    /[.,;?\]`]$|=/.test(shape)
  )
    return null

  const number = itemOpenedBy(lines, index)
  const isListed = [-1, 1].some(
    (step) => typeof number === 'number' && itemOpenedBy(lines, index + step) === number + step,
  )
  if (number === null || isListed || endsList(lines, index) || block.within.length > Number(number !== undefined))
    return null

  const glyph = below?.role === 'rule' ? below.block.raw.trim().charAt(0) : ''
  if (glyph && above?.role === 'rule' && above.block.raw.trim().startsWith(glyph)) return `framed ${glyph}`
  if (glyph && below?.block.loose && block.start === 'paragraph') return `underlined ${glyph}`
  const depth = HEADING_NUMBER.exec(headingText(line))?.[1]?.replace(/\.0?$/, '').split('.').length
  return depth ? `numbered ${depth}` : 'plain'
}

interface Context {
  /** The part of an entry that the line would otherwise belong to. */
  field: Line['role'] | null
  leadsToEntry: boolean
  /** The file has real headings, so bold text in it is more likely a label. */
  hasLevels: boolean
  /** Another heading of the file is set the same way. */
  hasKnownAppearance: boolean
  /** And that one is numbered or in sentence case, so this line's small letters say nothing against it. */
  hasTwinInSentenceCase: boolean
}

function isHeading(
  lines: Line[],
  index: number,
  style: string,
  { field, leadsToEntry, hasLevels, hasKnownAppearance, hasTwinInSentenceCase }: Context,
): boolean {
  const above = lines[index - 1]
  const line = lines[index] as Line
  const below = lines[index + 1]
  const name = textOf(line.block)
  const standsOut =
    isShouted(name) || (isAllBold(line) && (!hasLevels || (leadsToEntry && below?.block.within.length === 0)))
  // The text of a marker that stands alone on its line follows it.
  const followsMarker = above?.marker?.length === textOf(above?.block ?? line.block).length
  if (
    followsMarker ||
    (field === 'answer' && textOf(above?.block ?? line.block).endsWith(':')) ||
    (field && above?.role === 'question') ||
    (/[:!]$/.test(name) && !standsOut && !(leadsToEntry && isTitled(name)))
  )
    return false

  const rest = linesAfter(lines, index).find((other) => other.role !== 'text' && other.role !== 'label')?.role
  if (field && (rest === 'source' || (field === 'question' && rest === 'answer')) && field !== 'source') return false
  if (/^(framed|underlined)/.test(style)) return field === null || field === 'source' || standsOut || isTitled(name)

  const standsApart = line.block.start === 'paragraph' || above?.role === 'rule' || above?.role === 'heading'
  if (field === 'source' && !standsApart && !standsOut && below?.block.start === 'paragraph') return false
  if (field === null || field === 'source' || field === 'date' || field === 'subject' || field === 'id') {
    return standsOut ? standsApart || leadsToEntry : leadsToEntry && (standsApart || isTitled(name))
  }
  const isNumbered = /^\d+\.\d/.test(name) && style.startsWith('numbered')
  if (isNumbered && leadsToEntry && (standsApart || hasKnownAppearance)) return true
  if (!standsApart || below?.role === 'rule' || isAside(name)) return false
  // A heading in sentence case shows by its number, or by following a finished answer as other headings do.
  const followsSentence = /[.!]["”’)]?$/.test(textOf(above?.block ?? line.block)) && name.split(' ').length <= MAX_WORDS
  const isLikeOthers = hasTwinInSentenceCase && followsSentence && /^[\p{Lu}\d]/u.test(name) && !POINTER.test(name)
  if (leadsToEntry) {
    return standsOut || isLikeOthers || isTitled(style === 'plain' ? name : name.replace(/^[\dIVX.)]+ /, ''))
  }
  const hasIntroduction = below?.role === 'text' && below.block.start === 'paragraph' && below.block.within.length === 0
  return (
    (standsOut || style !== 'plain') && hasKnownAppearance && hasIntroduction && rest !== 'rule' && !name.endsWith(':')
  )
}

/** A pointer such as "See page 4", or a roll such as "Roll 2d6". */
const POINTER = /^(See|Page|Siehe|Seite) |^\S+ \d+[dw]\d/u
/** That, or a longer word in lower case. */
const NOT_A_TITLE = new RegExp(String.raw`(^|\s)\p{Ll}{4}|${POINTER.source}`, 'u')

function isTitled(text: string): boolean {
  return /^\p{Lu}/u.test(text) && !NOT_A_TITLE.test(text.replace(/\(.*\)$/, '').replace(/(?<=\d)D/, 'd'))
}
