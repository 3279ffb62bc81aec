import { canonicalise } from './canonicalise'
import { diagramsIn, NODES } from './node-rules'
import type { Block, Inline, ListItem, RichText } from './nodes'
import { inlineText } from './plain-text'

/** Gives the text with each paragraph's content rewritten, in reading order. Preformatted blocks are left alone. */
export function mapParagraphs(text: RichText, rewrite: (inlines: Inline[]) => Inline[]): RichText {
  const visit = (node: Block | ListItem): object => {
    const { holds } = NODES[node.type]
    if (holds === 'inlines') return { ...node, content: rewrite(node.content as Inline[]) }
    return holds === 'blocks' ? { ...node, content: (node.content as Block[]).map(visit) } : node
  }
  return canonicalise({ type: 'doc', content: text.content.map(visit) })
}

/** A diagram whose picture fails the test becomes its description. */
export function withoutLostDiagrams(text: RichText, has: (picture: string) => boolean): RichText {
  const isLost = (inline: Inline): boolean => inline.type === 'diagram' && !has(inline.attrs.picture)
  if (diagramsIn(text).every(({ picture }) => has(picture))) return text
  return mapParagraphs(text, (inlines) =>
    inlines.map((inline) => (isLost(inline) ? { type: 'text', text: inlineText(inline) } : inline)),
  )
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
