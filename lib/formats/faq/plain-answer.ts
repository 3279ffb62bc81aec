import { canonicalise } from '../../domain/richtext/canonicalise'
import type { RichText } from '../../domain/richtext/nodes'

const ITEM = /^(\s*)(?:[•·▪◦‣●]\s*|[-*–]\s+|(\d{1,3})[.)]\s+)(\S.*)$/

interface Text {
  type: 'text'
  text: string
}

interface Node {
  type: string
  attrs?: { start: number }
  content: (Node | Text)[]
}

/**
 * Plain text as rich text: an empty line parts paragraphs, a wrapped line continues one, and bullets make lists.
 * With `unwrapped`, the file has no empty lines, and each line is a paragraph.
 */
export function plainAnswer(lines: string[], unwrapped: boolean): RichText {
  const blocks: Node[] = []
  let open: Text | null = null
  let lists: { indent: number; node: Node }[] = []
  const paragraph = (text: string): Node => {
    open = { type: 'text', text }
    return { type: 'paragraph', content: [open] }
  }

  for (const line of lines) {
    const [, space = '', number, text] = ITEM.exec(line) ?? []
    const wrapped = open as Text | null
    // "…at least\n5. Otherwise…" is a wrapped sentence: a numbered list starts at 1 or after an empty line.
    const isItem = text !== undefined && !(number && number !== '1' && wrapped && lists.length === 0 && !unwrapped)

    if (line.trim() === '') open = null
    else if (isItem) {
      lists = lists.filter((list, depth) => depth === 0 || list.indent <= space.length)
      const last = lists.at(-1)
      const item: Node = { type: 'listItem', content: [paragraph(text)] }
      // Each item is a list of its own here; canonical form joins those that continue one another.
      const node: Node = {
        type: number ? 'orderedList' : 'bulletList',
        attrs: { start: Number(number ?? 1) },
        content: [item],
      }
      if (last && space.length < last.indent + 2) lists.pop()
      const parent = lists.at(-1)?.node.content[0] as Node | undefined
      ;(parent?.content ?? blocks).push(node)
      lists.push({ indent: space.length, node })
    } else if (wrapped && !unwrapped) wrapped.text += ` ${line}`
    else {
      lists = []
      blocks.push(paragraph(line))
    }
  }
  return canonicalise({ type: 'doc', content: blocks })
}
