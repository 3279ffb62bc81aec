import type { Item, TextField } from '@/lib/domain/evidence/item'
import type { Passage } from '@/lib/domain/evidence/pin'

/** The passage that is selected within the panel. A selection that runs into the next message ends with the first. */
export function selectedPassage(panel: HTMLElement, items: Item[]): Passage | null {
  const selection = getSelection()
  if (!selection || selection.isCollapsed) return null
  const range = selection.getRangeAt(0)
  const covered = [...panel.querySelectorAll<HTMLElement>('[data-text]')].flatMap((block) => {
    if (!range.intersectsNode(block)) return []
    const offsetOf = (node: Node, offset: number, outside: number): number => {
      if (!block.contains(node)) return outside
      const before = new Range()
      before.setStart(block, 0)
      before.setEnd(node, offset)
      return before.toString().length
    }
    const from = offsetOf(range.startContainer, range.startOffset, 0)
    const to = offsetOf(range.endContainer, range.endOffset, block.textContent.length)
    const { evidence = '', text: field, start } = block.dataset
    return from < to ? { evidence, field: field as TextField, from: Number(start) + from, to: Number(start) + to } : []
  })

  const [first] = covered
  const last = covered.findLast(({ evidence, field }) => evidence === first?.evidence && field === first.field)
  const words = first && items.find(({ id }) => id === first.evidence)?.[first.field].slice(first.from, last?.to)
  if (!first || !words?.trim()) return null
  return {
    evidence: first.evidence,
    field: first.field,
    start: first.from + words.indexOf(words.trim()),
    text: words.trim(),
  }
}

/** Text that cannot be edited has no caret, so the arrow keys select it a paragraph at a time. */
export function selectNextParagraph(panel: HTMLElement, step: 1 | -1): void {
  const paragraphs = [...panel.querySelectorAll('[data-text] > span')]
  const at = paragraphs.findIndex((paragraph) => paragraph.contains(getSelection()?.anchorNode ?? null))
  const next = paragraphs[at < 0 ? 0 : at + step]
  if (!next) return
  getSelection()?.selectAllChildren(next)
  next.scrollIntoView({ block: 'nearest' })
}
