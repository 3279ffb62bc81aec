import type { Block } from './nodes'

/** "b) ", "(iv) " or "C. ". The groups are its opening bracket, its letters and its closing sign. */
const LABEL = /^(\(?)([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})([.)]) /

/**
 * Lists are numbered with digits only, so a step such as "b)" is a paragraph that starts with its label. This gives how
 * deep each block of a list item stands below the first such step: a new style of label is one level further down.
 */
export function labelDepths(blocks: Block[]): number[] {
  let open: { style: string; letters: string }[] = []
  return blocks.map((block) => {
    const [first] = block.type === 'paragraph' ? block.content : []
    const [, bracket, letters, sign] = (first?.type === 'text' && LABEL.exec(first.text)) || []
    if (!letters) return 0
    const styleAs = (kind: string): string => `${bracket}${kind}${sign} ${letters === letters.toLowerCase()}`
    // "i" after "h" is a letter.
    const before = String.fromCharCode(letters.charCodeAt(0) - 1)
    const isNextLetter = letters.length === 1 && open.at(-1)?.style === styleAs('a') && open.at(-1)?.letters === before
    const style = styleAs(/^[ivx]+$/i.test(letters) && !isNextLetter ? 'i' : 'a')
    const depth = open.findIndex((level) => level.style === style)
    open = [...open.slice(0, depth < 0 ? undefined : depth), { style, letters }]
    return open.length - 1
  })
}
