import type { Block, Inline, ListItem, Mark, RichText } from './nodes'
import type { Diagram } from './pictures'

export type TextPart = Block | ListItem | Inline

interface NodeRule<Part> {
  /** What its `content` is. Line breaks and spaces count in `code`, and nothing rewrites it. */
  holds: 'blocks' | 'inlines' | 'code' | 'nothing'
  /** Gives what a person typed into it, apart from its content and its words. Redaction searches these too. */
  typed?(part: Part): string[]
  /** What an editorial proposal may do: rearrange `layout`, change a few `words`, add to what is `kept`, or nothing. */
  editorial: 'layout' | 'words' | 'kept' | 'fixed'
}

/** Every kind of node in rich text. A new one does not compile until it is here, and in each reader and writer. */
export const NODES: { [Type in TextPart['type']]: NodeRule<Extract<TextPart, { type: Type }>> } = {
  paragraph: { holds: 'inlines', editorial: 'layout' },
  codeBlock: { holds: 'code', editorial: 'layout' },
  blockquote: { holds: 'blocks', editorial: 'layout' },
  bulletList: { holds: 'blocks', editorial: 'layout' },
  orderedList: { holds: 'blocks', editorial: 'layout' },
  listItem: { holds: 'blocks', editorial: 'layout' },
  hardBreak: { holds: 'nothing', editorial: 'layout' },
  mention: { holds: 'nothing', editorial: 'kept' },
  diagram: { holds: 'nothing', editorial: 'fixed', typed: ({ attrs }) => [attrs.description] },
  text: { holds: 'nothing', editorial: 'words', typed: ({ marks = [] }) => marks.flatMap(typedInMark) },
}

/** Every kind of mark, in the order in which they nest. */
export const MARK_TYPES = Object.keys({ link: 0, bold: 0, italic: 0 } satisfies Record<Mark['type'], 0>)

function typedInMark(mark: Mark): string[] {
  return mark.type === 'link' ? [mark.attrs.href] : []
}

/** Gives every node of a text, each before those within it. */
export function partsOf(parent: RichText | TextPart): TextPart[] {
  const children: TextPart[] = 'content' in parent ? parent.content : []
  return children.flatMap((child) => [child, ...partsOf(child)])
}

/** Gives all that a person typed. A paragraph is one text, since a name can span its runs. */
export function typedIn(text: RichText): string[] {
  return partsOf(text).flatMap((part) => {
    const { holds, typed }: NodeRule<TextPart> = NODES[part.type]
    const runs = holds === 'inlines' || holds === 'code' ? partsOf(part) : []
    return [runs.map((run) => ('text' in run ? run.text : ' ')).join(''), ...(typed?.(part) ?? [])]
  })
}

export function diagramsIn(text: RichText): Diagram[] {
  return partsOf(text).flatMap((part) => (part.type === 'diagram' ? part.attrs : []))
}

/** Gives the ids of the rulings that a text mentions. */
export function mentionsIn(text: RichText): string[] {
  return partsOf(text).flatMap((part) => (part.type === 'mention' ? part.attrs.id : []))
}
