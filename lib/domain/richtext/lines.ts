import { canonicalJson } from '../canonical-json'
import { splitWords } from '../words/split'
import type { Block, Inline, Mark, RichText } from './nodes'
import type { Diagram } from './pictures'
import { inlineText } from './plain-text'

/** Where a line stands. `markers` has one entry per level: `>`, `•`, `3.`, or empty inside an item already begun. */
export interface Shape {
  preformatted: boolean
  markers: string[]
}

export interface Token {
  text: string
  marks: Mark[]
  mention: boolean
  diagram?: Diagram
  /** Equal for two tokens only if their text and their formatting are. */
  key: string
}

export interface Line {
  shape: Shape
  tokens: Token[]
  /** Equal for two lines only if their tokens are. */
  key: string
}

/** A document as a flat list of its paragraphs. Different canonical documents give different lists. */
export function toLines(text: RichText): Line[] {
  return text.content.flatMap(blockLines)
}

/** Gives the words of a document, a paragraph to a line, with no bullets or list numbers. */
export function bareText(text: RichText): string {
  const lines = toLines(text).map(({ tokens }) => tokens.map((token) => token.text).join(''))
  return lines.join('\n')
}

function blockLines(block: Block): Line[] {
  switch (block.type) {
    case 'paragraph':
    case 'codeBlock': {
      const shape = { preformatted: block.type === 'codeBlock', markers: [] }
      return [{ shape, tokens: block.content.flatMap(tokensOf), key: canonicalJson(block.content) }]
    }
    case 'blockquote':
      return block.content.flatMap(blockLines).map((line) => nest(line, '>'))
    case 'bulletList':
    case 'orderedList':
      return block.content.flatMap((item, position) => {
        const marker = block.type === 'orderedList' ? `${block.attrs.start + position}.` : '•'
        return item.content.flatMap(blockLines).map((line, index) => nest(line, index === 0 ? marker : ''))
      })
  }
}

function nest(line: Line, marker: string): Line {
  return { ...line, shape: { ...line.shape, markers: [marker, ...line.shape.markers] } }
}

function tokensOf(inline: Inline): Token[] {
  if (inline.type === 'diagram')
    return [{ text: inlineText(inline), marks: [], mention: false, diagram: inline.attrs, key: canonicalJson(inline) }]
  if (inline.type !== 'text')
    return [{ text: inlineText(inline), marks: [], mention: inline.type === 'mention', key: canonicalJson(inline) }]
  const marks = inline.marks ?? []
  const format = canonicalJson(marks)
  return splitWords(inline.text).map((text) => ({ text, marks, mention: false, key: format + text }))
}
