import { oneLine } from '../../domain/text'

export type Field = 'question' | 'answer' | 'source'

export type Line = { number: number; raw: string; text: string } & (
  | { kind: Field | 'blank' | 'rule' | 'text' }
  /** `level` is null in plain text, where only the headings' order shows how they nest. */
  | { kind: 'heading'; level: number | null }
)

const MARKER = /^\s*(\*\*|__)?(q|question|a|answer|ruling|sources?)(?:\s?\d{1,4})?\s?(?:\1\s?:|:\1)(.*)$/i
const WHOLLY_BOLD = /^\s*(?:\*\*|__)(q|question|a|answer|ruling|sources?)\s?:(.*)(?:\*\*|__)\s*$/i
const MARKDOWN_HEADING = /^ {0,3}(#{1,6})\s+(\S.*)$/
const RULE = /^\s*([-*_=+~])(?:\s?\1){2,}\s*$/
const MAX_HEADING = 80

export function looksLikeMarkdown(text: string): boolean {
  return /^(#{1,6} \S|(\*\*|__)(q|question|ruling):)/im.test(text)
}

/** Says what each line is, from its own shape and from what follows it. */
export function classifyLines(text: string): Line[] {
  const raws = text.split('\n')
  // Where answers are marked "Ruling:", a line that starts "A:" is an option in a list.
  const marksRulings = /^\W{0,8}ruling\W{0,3}:/im.test(text)
  const lines = raws.map((raw, index) => classify(raw, index + 1, marksRulings))
  markPlainHeadings(lines)
  return lines
}

function classify(raw: string, number: number, marksRulings: boolean): Line {
  const text = raw.trim()
  if (text === '') return { number, raw, text, kind: 'blank' }
  if (text.length <= 200 && RULE.test(text)) return { number, raw, text, kind: 'rule' }

  const heading = MARKDOWN_HEADING.exec(raw)
  const body = heading?.[2]?.trim() ?? text
  const [word, rest = ''] = MARKER.exec(body)?.slice(2) ?? WHOLLY_BOLD.exec(body)?.slice(1) ?? []
  const initial = word?.charAt(0).toLowerCase()
  if (word && !(word.length === 1 && initial === 'a' && marksRulings)) {
    const kind = initial === 'q' ? 'question' : initial === 's' ? 'source' : 'answer'
    return { number, raw, text: rest.trim(), kind }
  }
  if (heading) return { number, raw, text: headingText(body), kind: 'heading', level: heading[1]?.length ?? 1 }
  return { number, raw, text, kind: 'text' }
}

function headingText(text: string): string {
  return oneLine(text.replace(/\s#+$/, '').replace(/\*\*|__/g, ''))
}

/** A short line is a heading if an entry or another heading comes next, and it is not part of the entry before. */
function markPlainHeadings(lines: Line[]): void {
  const fields: (Field | null)[] = []
  for (const [index, line] of lines.entries()) {
    const isField = line.kind === 'question' || line.kind === 'answer' || line.kind === 'source'
    fields.push(isField ? (line.kind as Field) : line.kind === 'heading' ? null : (fields[index - 1] ?? null))
  }

  let leadsToEntry = false
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index]
    if (!line || line.kind === 'blank' || line.kind === 'rule') continue
    if (line.kind === 'text' && isPlainHeading(line, lines[index - 1], fields[index] ?? null, leadsToEntry)) {
      lines[index] = { ...line, text: headingText(line.text).replace(/:$/, ''), kind: 'heading', level: null }
    } else
      leadsToEntry = line.kind === 'question' || line.kind === 'answer' || (line.kind === 'heading' && leadsToEntry)
  }
}

function isPlainHeading({ text }: Line, above: Line | undefined, field: Field | null, leadsToEntry: boolean): boolean {
  const name = headingText(text)
  if (field === 'question' || name.length > MAX_HEADING || !/^[\p{L}\p{N}]/u.test(name) || /[.,;!?\]`]$/.test(name))
    return false
  const shouts = isShouted(name)
  if (name.endsWith(':') && !shouts) return false
  // The text of a marker that stands alone on its line follows it.
  if (above && above.kind !== 'blank' && above.kind !== 'heading' && above.text === '') return false

  const standsApart = !above || ['blank', 'rule', 'heading'].includes(above.kind)
  if (field !== 'answer') return shouts ? standsApart || leadsToEntry : leadsToEntry && (standsApart || isTitled(name))
  return leadsToEntry && standsApart && !/^\d+[.)] \P{Lu}*\p{Lu}?\P{Lu}*$/u.test(name) && (shouts || isTitled(name))
}

export function isShouted(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && text === text.toUpperCase()
}

function isTitled(text: string): boolean {
  return !/\d/.test(text) && /^\p{Lu}/u.test(text) && !/(^|\s)\p{Ll}{4}/u.test(text)
}
