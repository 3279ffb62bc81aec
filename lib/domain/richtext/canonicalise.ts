import { z } from 'zod'
import { isEqual } from '../canonical-json'
import { parseInput, zodError } from '../input'
import { type Label, type Message, msg } from '../messages/message'
import { Refusal } from '../refusal'
import { cleanText, shorten } from '../text'
import { MARK_TYPES } from './node-rules'
import { type Block, EMPTY_TEXT, type Inline, isSafeHref, type ListItem, type Mark, type RichText } from './nodes'
import { diagramSchema } from './pictures'
import { toPlainText } from './plain-text'

// Both are far above what a ruling needs. They bound the work of each diff and merge.
const MAX_DEPTH = 8
export const MAX_CHARACTERS = 50_000

/** Accepts Tiptap JSON and gives its canonical form. */
export function richText(label: Label): z.ZodType<RichText, { type: 'doc'; content?: unknown[] }> {
  return z.object({ type: z.literal('doc'), content: z.array(z.unknown()).optional() }).transform((doc, context) => {
    try {
      return canonicalise(doc)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const message = zodError('input.cannotBeStored', { label: msg(label), cause: error.detail })
      context.addIssue({ code: 'custom', message })
      return z.NEVER
    }
  })
}

/**
 * The one form of a document: no empty blocks, no stray spaces, neighbours of a kind joined, marks in a fixed order.
 * Two documents that read the same are then equal. Unknown nodes are refused rather than dropped.
 */
export function canonicalise(doc: unknown): RichText {
  const text: RichText = { type: 'doc', content: blocks(asNode(doc), 0) }
  if (toPlainText(text).length > MAX_CHARACTERS)
    throw malformed(msg('ruling.longerThanCharacters', { max: MAX_CHARACTERS }))
  return text
}

/** Plain text as a document: an empty line parts paragraphs, and any other line break stays. */
export function linesAsText(text: string): RichText {
  const paragraphOf = (lines: string): object => ({
    type: 'paragraph',
    content: lines.split('\n').flatMap((line) => [{ type: 'hardBreak' }, { type: 'text', text: line }]),
  })
  return canonicalise({ type: 'doc', content: text.split(/\n\s*\n/).map(paragraphOf) })
}

interface RawNode {
  type: string
  text?: unknown
  attrs?: Record<string, unknown> | null
  content?: unknown
  marks?: unknown
}

function blocks(parent: RawNode, depth: number): Block[] {
  if (depth > MAX_DEPTH) throw malformed(msg('ruling.listsQuotesNest', { max: MAX_DEPTH }))
  const result: Block[] = []
  for (const node of nodes(parent.content)) {
    const next = block(node, depth)
    if (next && next.content.length > 0 && !absorb(result.at(-1), next)) result.push(next)
  }
  return result
}

function block(node: RawNode, depth: number): Block | null {
  const kind = node.type as Block['type']
  switch (kind) {
    case 'paragraph':
      return { type: 'paragraph', content: inlines(node) }
    case 'blockquote':
      return { type: 'blockquote', content: blocks(node, depth + 1) }
    case 'bulletList':
      return { type: 'bulletList', content: items(node, depth) }
    case 'orderedList': {
      const start = node.attrs?.start ?? 1
      if (typeof start !== 'number' || !Number.isInteger(start) || start < 0 || start > 99_999)
        throw malformed(msg('ruling.numberedListMust'))
      return { type: 'orderedList', attrs: { start }, content: items(node, depth) }
    }
    case 'codeBlock': {
      const raw = nodes(node.content).map(textOf).join('')
      const text = cleanText(raw).replace(/^\n+/, '').trimEnd()
      return text ? { type: 'codeBlock', content: [{ type: 'text', text }] } : null
    }
    default: {
      kind satisfies never
      throw unsupported(node)
    }
  }
}

/** Joins `next` to `last` if a reader could not tell where one ends. */
function absorb(last: Block | undefined, next: Block): boolean {
  if (last?.type === 'blockquote' && next.type === 'blockquote') {
    for (const inner of next.content) if (!absorb(last.content.at(-1), inner)) last.content.push(inner)
    return true
  }
  const continues =
    (last?.type === 'bulletList' && next.type === 'bulletList') ||
    (last?.type === 'orderedList' &&
      next.type === 'orderedList' &&
      next.attrs.start === last.attrs.start + last.content.length)
  if (continues) last.content.push(...next.content)
  return continues
}

function items(list: RawNode, depth: number): ListItem[] {
  return nodes(list.content)
    .map((item): ListItem => {
      if (item.type !== 'listItem') throw unsupported(item)
      return { type: 'listItem', content: blocks(item, depth + 1) }
    })
    .filter((item) => item.content.length > 0)
}

function inlines(paragraph: RawNode): Inline[] {
  const result: Inline[] = []
  for (const node of nodes(paragraph.content)) {
    const kind = node.type as Inline['type']
    if (kind === 'mention') result.push(mention(node))
    else if (kind === 'diagram') result.push(diagram(node))
    else if (kind !== 'hardBreak') {
      kind satisfies 'text'
      appendText(result, textOf(node), marksOf(node))
    } else {
      trimEnd(result, false)
      if (result.length > 0) result.push({ type: 'hardBreak' })
    }
  }
  trimEnd(result, true)
  return result
}

function appendText(result: Inline[], raw: string, marks: Mark[]): void {
  const last = result.at(-1)
  const afterSpace = !last || last.type === 'hardBreak' || (last.type === 'text' && last.text.endsWith(' '))
  const spaced = cleanText(raw).replace(/\s+/g, ' ')
  const text = afterSpace ? spaced.trimStart() : spaced
  if (text === '') return
  if (last?.type === 'text' && isEqual(last.marks ?? [], marks)) last.text = (last.text + text).normalize('NFC')
  else result.push(marks.length > 0 ? { type: 'text', text, marks } : { type: 'text', text })
}

function trimEnd(result: Inline[], breaksToo: boolean): void {
  for (let last = result.at(-1); last; last = result.at(-1)) {
    if (last.type === 'text') last.text = last.text.trimEnd()
    const isBlank = last.type === 'text' ? last.text === '' : breaksToo && last.type === 'hardBreak'
    if (!isBlank) return
    result.pop()
  }
}

function mention(node: RawNode): Inline {
  const id = node.attrs?.id
  if (typeof id !== 'string' || !/^[A-Z0-9]{1,20}-\d{1,9}$/i.test(id)) throw malformed(msg('ruling.mentionMustName'))
  return { type: 'mention', attrs: { id: id.toUpperCase() } }
}

function diagram({ attrs }: RawNode): Inline {
  const given = { picture: attrs?.picture, description: attrs?.description ?? '' }
  return { type: 'diagram', attrs: parseInput(diagramSchema, given) }
}

function marksOf(node: RawNode): Mark[] {
  const given = nodes(node.marks)
  const unknown = given.find((mark) => !MARK_TYPES.includes(mark.type))
  if (unknown) throw unsupported(unknown)

  const marks: Mark[] = []
  const link = given.find((mark) => mark.type === 'link')
  if (link) {
    const href = typeof link.attrs?.href === 'string' ? link.attrs.href.trim() : ''
    if (!isSafeHref(href)) throw malformed(msg('ruling.linkMustStart', { href: shorten(href, 60) }))
    marks.push({ type: 'link', attrs: { href } })
  }
  for (const type of MARK_TYPES)
    if (type !== 'link' && given.some((mark) => mark.type === type)) marks.push({ type } as Mark)
  return marks
}

function textOf(node: RawNode): string {
  if (node.type !== 'text') throw unsupported(node)
  if (typeof node.text !== 'string') throw malformed(msg('ruling.textNodeNo'))
  return node.text
}

function nodes(list: unknown): RawNode[] {
  if (list === undefined || list === null) return []
  if (!Array.isArray(list)) throw malformed(msg('ruling.nodesContentMarks'))
  return list.map(asNode)
}

function asNode(value: unknown): RawNode {
  if (typeof value === 'object' && value !== null && 'type' in value && typeof value.type === 'string')
    return value as RawNode
  throw malformed(msg('ruling.everyNodeMust'))
}

function unsupported(node: RawNode): Refusal {
  return malformed(msg('ruling.notSupportedPlace', { type: shorten(node.type, 40) }))
}

function malformed(message: Message): Refusal {
  return new Refusal('invalid', message)
}

/** What an editor holds just now, made canonical for a warning or a count. It is empty while it could not be stored. */
export function typedText(text: RichText): RichText {
  try {
    return canonicalise(text)
  } catch (error) {
    if (error instanceof Refusal) return EMPTY_TEXT
    throw error
  }
}
