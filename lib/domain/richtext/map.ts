import { canonicalise } from './canonicalise'
import type { Block, Inline, ListItem, RichText } from './nodes'

/** The same text with each paragraph's content rewritten, in reading order. Preformatted blocks are left alone. */
export function mapParagraphs(text: RichText, rewrite: (inlines: Inline[]) => Inline[]): RichText {
  const visit = (node: Block | ListItem): object => {
    if (node.type === 'codeBlock') return node
    return { ...node, content: node.type === 'paragraph' ? rewrite(node.content) : node.content.map(visit) }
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
