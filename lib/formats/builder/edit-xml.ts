// Edits to the text of an XML file that leave every other character as it is.
import { SaxesParser } from 'saxes'

/** An element, with offsets into the text. For `<a/>`, `closeStart` and `end` are both `openEnd`. */
export interface Located {
  /** With its namespace prefix, if it has one. */
  tagName: string
  attributes: Record<string, string>
  start: number
  openEnd: number
  closeStart: number
  end: number
  parent: Located | null
  children: Located[]
}

/** Replaces a stretch of the text. */
export interface Edit {
  from: number
  to: number
  text: string
}

/** Gives every element of well-formed XML in the order of the text, so the root is first. */
export function locateElements(xml: string): Located[] {
  const all: Located[] = []
  let open: Located | null = null
  const parser = new SaxesParser()
  // The parser stands just after a tag when it reports one, and no tag has a second "<" in it.
  const startOfTag = (): number => xml.lastIndexOf('<', parser.position - 1)
  parser.on('opentag', ({ name, attributes }) => {
    const { position } = parser
    const offsets = { start: startOfTag(), openEnd: position, closeStart: position, end: position }
    const element: Located = { tagName: name, attributes, ...offsets, parent: open, children: [] }
    open?.children.push(element)
    all.push(element)
    open = element
  })
  parser.on('closetag', ({ isSelfClosing }) => {
    if (open && !isSelfClosing) Object.assign(open, { closeStart: startOfTag(), end: parser.position })
    open = open?.parent ?? null
  })
  parser.write(xml).close()
  return all
}

/** Applies edits that do not overlap. Insertions at one place keep their order. */
export function withEdits(xml: string, edits: Edit[]): string {
  let result = ''
  let at = 0
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += xml.slice(at, from) + text
    at = to
  }
  return result + xml.slice(at)
}

/** The line end and the indent before an element. It is empty for one that does not begin a line. */
function leadOf(xml: string, { start }: Located): string {
  let from = start
  while (xml[from - 1] === ' ' || xml[from - 1] === '\t') from--
  if (xml[from - 1] !== '\n') return ''
  return xml.slice(from - (xml[from - 2] === '\r' ? 2 : 1), start)
}

/** Takes an element out, with the line that it stands on. */
export function removal(xml: string, element: Located): Edit {
  return { from: element.start - leadOf(xml, element).length, to: element.end, text: '' }
}

/** Whether nothing but white space would be left in an element without these children. */
export function isEmptyWithout(xml: string, { openEnd, closeStart }: Located, children: Located[]): boolean {
  const edits = children.map(({ start, end }) => ({ from: start - openEnd, to: end - openEnd, text: '' }))
  return withEdits(xml.slice(openEnd, closeStart), edits).trim() === ''
}

/** Turns `<a>…</a>` into `<a/>`. */
export function emptying({ openEnd, end }: Located): Edit {
  return { from: openEnd - 1, to: end, text: '/>' }
}

/**
 * Puts lines into an element, before the child `before` or else after its last. They get the file's own line ends and
 * indent. In a line, each leading tab stands for one more level.
 */
export function insertion(xml: string, parent: Located, lines: string[], before?: Located): Edit {
  const step = /\n([ \t]+)</.exec(xml)?.[1] ?? ''
  const outer = parent.parent ? leadOf(xml, parent) : (/\r?\n/.exec(xml.slice(parent.openEnd))?.[0] ?? '')
  const sibling = before ?? parent.children.at(-1)
  const lead = sibling ? leadOf(xml, sibling) : outer && outer + step
  const text = lines
    .map((line) => lead + line.replace(/^\t+/, (tabs) => (lead ? step.repeat(tabs.length) : '')))
    .join('')
  if (parent.end === parent.openEnd)
    return { from: parent.end - '/>'.length, to: parent.end, text: `>${text}${outer}</${parent.tagName}>` }
  const at = before ? before.start - lead.length : (sibling?.end ?? parent.openEnd)
  return { from: at, to: at, text }
}

/** Sets an attribute whose value needs no escapes. */
export function attributeEdit(xml: string, { start, openEnd, tagName }: Located, name: string, value: string): Edit {
  for (const match of xml.slice(start, openEnd).matchAll(/([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g)) {
    const [whole, key, quoted = ''] = match
    const end = start + match.index + whole.length
    if (key === name) return { from: end - quoted.length + 1, to: end - 1, text: value }
  }
  const at = start + '<'.length + tagName.length
  return { from: at, to: at, text: ` ${name}="${value}"` }
}
