import { canonicalise } from './canonicalise'
import { NODES } from './node-rules'
import type { Block, Inline, ListItem, RichText } from './nodes'

/** Gives the text with each paragraph's content rewritten, in reading order. Preformatted blocks are left alone. */
export function mapParagraphs(text: RichText, rewrite: (inlines: Inline[]) => Inline[]): RichText {
  const visit = (node: Block | ListItem): object => {
    const { holds } = NODES[node.type]
    if (holds === 'inlines') return { ...node, content: rewrite(node.content as Inline[]) }
    return holds === 'blocks' ? { ...node, content: (node.content as Block[]).map(visit) } : node
  }
  return canonicalise({ type: 'doc', content: text.content.map(visit) })
}

/** Mentions become what `rename` gives: another id, or with null plain text. */
export function mapMentions(text: RichText, rename: (id: string) => string | null): RichText {
  return mapParagraphs(text, (inlines) =>
    inlines.map((inline) => {
      if (inline.type !== 'mention') return inline
      const id = rename(inline.attrs.id)
      return id ? { type: 'mention', attrs: { id } } : { type: 'text', text: inline.attrs.id }
    }),
  )
}
