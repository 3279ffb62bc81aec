import type { BlockContent, Literal, Nodes, PhrasingContent, Root } from 'mdast'
import { toMarkdown as serialise } from 'mdast-util-to-markdown'
import { isEqual } from '../canonical-json'
import type { Block, Inline, ListItem, Mark, RichText } from './nodes'
import { picturePath } from './pictures'
import { splitAtSymbols } from './symbols'

/** Text that is written with no escapes. */
interface SymbolNode extends Literal {
  type: 'symbol'
}

declare module 'mdast' {
  interface PhrasingContentMap {
    symbol: SymbolNode
  }
  interface RootContentMap {
    symbol: SymbolNode
  }
}

/**
 * CommonMark, with whatever could be mistaken for markup escaped. A symbol such as [credit] stays as it is. With
 * `origin`, mentions and diagrams get whole addresses.
 */
export function toMarkdown(text: RichText, origin = ''): string {
  const handlers = { symbol: ({ value }: SymbolNode) => value }
  const root: Root = { type: 'root', children: text.content.map(flow) }
  if (origin) prefixPaths(root, origin)
  return serialise(root, { bullet: '-', handlers }).trimEnd()
}

/** A link that an archivist wrote has a scheme, so only our own addresses start with a slash. */
function prefixPaths(node: Nodes, origin: string): void {
  if ('url' in node && node.url.startsWith('/')) node.url = origin + node.url
  if ('children' in node) for (const child of node.children) prefixPaths(child, origin)
}

function flow(block: Block): BlockContent {
  switch (block.type) {
    case 'paragraph':
      return { type: 'paragraph', children: phrasing(block.content, 0) }
    case 'codeBlock':
      return { type: 'code', value: block.content[0].text }
    case 'blockquote':
      return { type: 'blockquote', children: block.content.map(flow) }
    case 'bulletList':
    case 'orderedList':
      return {
        type: 'list',
        ordered: block.type === 'orderedList',
        start: block.type === 'orderedList' ? block.attrs.start : null,
        spread: false,
        children: block.content.map((item) => ({
          type: 'listItem',
          spread: !isTight(item),
          children: item.content.map(flow),
        })),
      }
  }
}

/** Only a list that starts from the top can follow a paragraph with no empty line between. */
function isTight({ content: [, ...rest] }: ListItem): boolean {
  const [next] = rest
  return rest.length === 1 && (next?.type === 'bulletList' || (next?.type === 'orderedList' && next.attrs.start === 1))
}

/** Tiptap marks each run and Markdown nests, so neighbours that share their mark at `depth` share a parent. */
function phrasing(inlines: Inline[], depth: number): PhrasingContent[] {
  const groups: { mark: Mark | undefined; members: Inline[] }[] = []
  for (const inline of inlines) {
    const mark = inline.type === 'text' ? inline.marks?.[depth] : undefined
    const last = groups.at(-1)
    if (last && isEqual(last.mark, mark)) last.members.push(inline)
    else groups.push({ mark, members: [inline] })
  }
  return groups.flatMap(({ mark, members }): PhrasingContent[] => {
    if (!mark) return members.flatMap((member) => leaves(member, depth === 0 && member === inlines[0]))
    const children = phrasing(members, depth + 1)
    if (mark.type === 'link') return [{ type: 'link', url: mark.attrs.href, children }]
    return [{ type: ({ bold: 'strong', italic: 'emphasis' } as const)[mark.type], children }]
  })
}

/** A symbol is written as it is. A sign after it that would make it a link, or a link's definition, is escaped instead. */
function leaves(inline: Inline, opensParagraph: boolean): PhrasingContent[] {
  if (inline.type !== 'text') return [leaf(inline)]
  const pieces = splitAtSymbols(inline.text)
  // An underscore at its end could close emphasis.
  const isSymbol = (index: number): boolean => /[^_]$/.test(pieces[index]?.name ?? '')
  return pieces.flatMap(({ text }, index): PhrasingContent[] => {
    if (isSymbol(index)) return [{ type: 'symbol', value: text }]
    const wouldDefine = opensParagraph && index === 1 && text.startsWith(':')
    if (!isSymbol(index - 1) || !(wouldDefine || text.startsWith('('))) return [{ type: 'text', value: text }]
    return [
      { type: 'symbol', value: `\\${text.charAt(0)}` },
      ...(text.length > 1 ? [{ type: 'text' as const, value: text.slice(1) }] : []),
    ]
  })
}

function leaf(inline: Exclude<Inline, { type: 'text' }>): PhrasingContent {
  if (inline.type === 'hardBreak') return { type: 'break' }
  if (inline.type === 'diagram')
    return { type: 'image', url: picturePath(inline.attrs.picture), alt: inline.attrs.description }
  inline.type satisfies 'mention'
  return { type: 'link', url: `/rulings/${inline.attrs.id}`, children: [{ type: 'text', value: inline.attrs.id }] }
}
