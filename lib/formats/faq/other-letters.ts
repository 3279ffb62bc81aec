import { type Block, shapeOf, sliceSpans } from '../document/blocks'
import { markerIn } from '../document/markers'

/** "Q" or a whole word. Any other single letter may be another language's. */
const USUAL_MARKER = /^(q|..)/i

/**
 * The letters for a question and its answer in Spanish and Portuguese, Italian, Dutch, Polish, Swedish, Finnish, Czech,
 * Turkish, Russian, Ukrainian, Greek, Chinese and Japanese.
 */
const PAIRS = 'PR DR VA PO FS KV OA SC ВО ПВ ΕΑ 问答 問答 ＱＡ'.split(' ')
/** A letter that opens a line, with any bullet or number before it: "P:", "D1.", "3. V)". */
const LETTER = /^((?:[•*-]\s|\d{1,4}[.)]\s)?)(\p{L})(\s?\d{0,4}\s?(?:[:：]|[.)](?=\s)))/u

/**
 * Gives the blocks with "Q" and "A" in place of another language's letters. One letter alone could be anything, such as
 * "P. 12" or the option "D.", so a pair counts only where it alternates more often than the usual markers open a question.
 */
export function withUsualLetters(blocks: Block[]): Block[] {
  const heads = blocks.map((block) => shapeOf({ spans: block.spans.slice(0, 5) }))
  const matches = heads.map((head) => LETTER.exec(head))
  const letters = matches.map((match) => match?.[2] ?? '').join('')
  const usual = heads.filter((head) => USUAL_MARKER.test(questionWord(head))).length
  const counts = PAIRS.map((pair) => letters.split(pair).length - 1)
  const most = Math.max(...counts)
  const [question, answer] = PAIRS[counts.indexOf(most)] ?? ''
  // "F:", "A:" and "S:" are a German question, answer and source.
  if (most <= usual || (answer === 'S' && letters.includes('A'))) return blocks

  return blocks.map((block, index) => {
    const [, prefix = '', letter] = matches[index] ?? []
    if (letter !== question && letter !== answer) return block
    const marks = sliceSpans(block.spans, prefix.length)[0]?.marks ?? []
    const spans = [
      ...sliceSpans(block.spans, 0, prefix.length),
      { text: letter === question ? 'Q' : 'A', marks },
      ...sliceSpans(block.spans, prefix.length + 1),
    ]
    return { ...block, spans }
  })
}

function questionWord(text: string): string {
  const marker = markerIn(text)
  return marker?.field === 'question' ? marker.word : ''
}
