import type { Diagram } from './pictures'

/** Tiptap's JSON, limited to the nodes and marks that a ruling may hold. */
export interface RichText {
  type: 'doc'
  content: Block[]
}

export type Block =
  | { type: 'paragraph'; content: Inline[] }
  | { type: 'codeBlock'; content: [TextNode] }
  | { type: 'blockquote'; content: Block[] }
  | { type: 'bulletList'; content: ListItem[] }
  | { type: 'orderedList'; attrs: { start: number }; content: ListItem[] }

export interface ListItem {
  type: 'listItem'
  content: Block[]
}

export type Inline =
  TextNode | { type: 'hardBreak' } | { type: 'mention'; attrs: { id: string } } | { type: 'diagram'; attrs: Diagram }

interface TextNode {
  type: 'text'
  text: string
  marks?: Mark[]
}

export type Mark = { type: 'link'; attrs: { href: string } } | { type: 'bold' } | { type: 'italic' }

export const EMPTY_TEXT: RichText = { type: 'doc', content: [] }

export function isEmpty(text: RichText): boolean {
  return text.content.length === 0
}

/** Whether it is a web or mail address. Any other link could run a script. */
export function isSafeHref(href: string): boolean {
  return /^(https?:\/\/|mailto:)[^\s\p{Cc}\p{Cs}]{1,2000}$/iu.test(href)
}

/** One paragraph for each string that is not empty. The strings must already be clean. */
export function paragraphs(texts: string[]): RichText {
  const filled = texts.filter((text) => text !== '')
  return { type: 'doc', content: filled.map((text) => ({ type: 'paragraph', content: [{ type: 'text', text }] })) }
}
