import type { BlockContent, PhrasingContent } from 'mdast'
import { toMarkdown as serialise } from 'mdast-util-to-markdown'
import { isEqual } from '../canonical-json'
import type { Block, Inline, ListItem, Mark, RichText } from './nodes'

/** CommonMark, with whatever could be mistaken for markup escaped. */
export function toMarkdown(text: RichText): string {
  return serialise({ type: 'root', children: text.content.map(flow) }, { bullet: '-' }).trimEnd()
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
    if (!mark) return members.map(leaf)
    const children = phrasing(members, depth + 1)
    if (mark.type === 'link') return [{ type: 'link', url: mark.attrs.href, children }]
    return [{ type: ({ bold: 'strong', italic: 'emphasis' } as const)[mark.type], children }]
  })
}

function leaf(inline: Inline): PhrasingContent {
  if (inline.type === 'text') return { type: 'text', value: inline.text }
  if (inline.type === 'hardBreak') return { type: 'break' }
  inline.type satisfies 'mention'
  return { type: 'link', url: `/rulings/${inline.attrs.id}`, children: [{ type: 'text', value: inline.attrs.id }] }
}
