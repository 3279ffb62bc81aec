import { type Clash, mergeSequences } from '../three-way'
import { isWord, splitWords } from '../words/split'
import { canonicalise } from './canonicalise'
import type { Block, RichText } from './nodes'
import { toPlainText } from './plain-text'

/** The paragraphs that both sides changed at one place, as the base and each side have them. */
export type TextClash = Record<keyof Clash<unknown>, RichText>

/** A block with one paragraph in it, inside its lists and quotes. */
interface Piece {
  block: Block
  /** How many of those lists, items and quotes it shares with the piece before it, from the outside in. */
  shared: number
}

type Node = { type: string; content: Node[] }

/** Merges paragraph by paragraph, in lists and quotes too. `settle` gives the text for each clash, in order. */
export function mergeText(
  base: RichText,
  mine: RichText,
  theirs: RichText,
  settle: (clash: TextClash) => RichText[],
): RichText {
  const wordsOf = (piece: Piece): Set<string> => new Set(splitWords(toPlainText(joined([piece]))).filter(isWord))
  const regions = mergeSequences(piecesOf(base), piecesOf(mine), piecesOf(theirs), wordsOf)
  return joined(
    regions.flatMap((region) => {
      if ('merged' in region) return region.merged
      const clash = { base: joined(region.base), mine: joined(region.mine), theirs: joined(region.theirs) }
      return settle(clash).flatMap((text) => {
        if (text === clash.mine) return region.mine
        if (text === clash.theirs) return region.theirs
        // New text takes the place in its list that the old had.
        const { shared = 0 } = region.mine[0] ?? region.theirs[0] ?? {}
        return piecesOf(text).map((piece, index) => (index === 0 ? { ...piece, shared } : piece))
      })
    }),
  )
}

/**
 * Every item of a list shares that list, the first too, so that a piece stays the same when another is put before it.
 * Only a numbered list that starts afresh straight after another has to say that it is new.
 */
function piecesOf(text: RichText): Piece[] {
  const visit = (nodes: Node[]): { block: Node; shared: number }[] =>
    nodes.flatMap((node, position) => {
      if (node.type === 'paragraph' || node.type === 'codeBlock') return [{ block: node, shared: 0 }]
      const isNew = node.type === 'listItem' || nodes[position - 1]?.type === node.type
      return visit(node.content).map(({ block, shared }, index) => ({
        block: { ...node, content: [block] },
        shared: index === 0 && isNew ? 0 : shared + 1,
      }))
    })
  return visit(text.content as Node[]) as Piece[]
}

function joined(pieces: Piece[]): RichText {
  const content: Node[] = []
  for (const { block, shared } of pieces) {
    let siblings = content
    let node = structuredClone(block) as Node
    for (let depth = 0; depth < shared; depth++) {
      const last = siblings.at(-1)
      if (last?.type !== node.type || node.type === 'paragraph' || node.type === 'codeBlock') break
      siblings = last.content
      node = node.content[0] as Node
    }
    siblings.push(node)
  }
  return canonicalise({ type: 'doc', content })
}
