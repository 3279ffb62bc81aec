import type { Nodes } from 'mdast'
import { fromMarkdown as parse } from 'mdast-util-from-markdown'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import { canonicalise, MAX_CHARACTERS } from './canonicalise'
import { isSafeHref, type Mark, type RichText } from './nodes'
import { pictureAt } from './pictures'

/** The parser recurses once per level of quote or list, so a line of nothing but markers must not reach it. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){60}/m

/** Reads CommonMark. What rich text has no node for, such as HTML or a heading, keeps its words. */
export function fromMarkdown(markdown: string): RichText {
  if (markdown.length > MAX_CHARACTERS)
    throw new Refusal('invalid', msg('ruling.textLongerThan', { max: MAX_CHARACTERS }))
  if (TOO_DEEP.test(markdown)) throw new Refusal('invalid', msg('ruling.textsListsQuotes'))

  const source = (node: Nodes): string => markdown.slice(node.position?.start.offset, node.position?.end.offset)

  const block = (node: Nodes): object[] => {
    switch (node.type) {
      case 'paragraph':
      case 'heading': {
        const marks: Mark[] = node.type === 'heading' ? [{ type: 'bold' }] : []
        return [{ type: 'paragraph', content: node.children.flatMap((child) => inline(child, marks)) }]
      }
      case 'blockquote':
      case 'listItem':
        return [{ type: node.type, content: node.children.flatMap(block) }]
      case 'list': {
        const type = node.ordered ? 'orderedList' : 'bulletList'
        return [{ type, attrs: { start: node.start ?? 1 }, content: node.children.flatMap(block) }]
      }
      case 'code':
        return [{ type: 'codeBlock', content: [{ type: 'text', text: node.value }] }]
      case 'thematicBreak':
        return []
      default:
        return [{ type: 'paragraph', content: [{ type: 'text', text: source(node) }] }]
    }
  }

  const inline = (node: Nodes, marks: Mark[]): object[] => {
    const text = (value: string): object[] => [{ type: 'text', text: value, marks }]
    const within = (mark: Mark, children: Nodes[]): object[] =>
      // Marks do not nest, so a long run of them is only text.
      marks.length > 8 ? text(source(node)) : children.flatMap((child) => inline(child, [...marks, mark]))
    switch (node.type) {
      case 'text':
      case 'inlineCode':
        return text(node.value)
      case 'break':
        return [{ type: 'hardBreak' }]
      case 'strong':
        return within({ type: 'bold' }, node.children)
      case 'emphasis':
        return within({ type: 'italic' }, node.children)
      case 'image': {
        const picture = pictureAt(node.url)
        return picture ? [{ type: 'diagram', attrs: { picture, description: node.alt } }] : text(source(node))
      }
      case 'link': {
        const id = /^\/rulings\/([A-Z0-9]+-\d+)$/i.exec(node.url)?.[1]
        if (id) return [{ type: 'mention', attrs: { id } }]
        return isSafeHref(node.url)
          ? within({ type: 'link', attrs: { href: node.url } }, node.children)
          : text(source(node))
      }
      default:
        return text(source(node))
    }
  }

  return canonicalise({ type: 'doc', content: parse(markdown).children.flatMap(block) })
}
