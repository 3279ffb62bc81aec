import { type Block, shapeOf, sliceSpans, trimSpans } from '../document/blocks'

/** Square brackets around at least a few words, which may hold one more pair. */
const BRACKETED = /\[(?:[^[\]]|\[[^[\]]{0,200}\]){8,5000}\]/g
/** "[Editor's note: …]", "[Anm. d. Red.: …]" or "[… – Ed.]". */
const SIGNED =
  /^\[[^:\]]{0,40}\b(notes?|eds?|editor|archivist|anm|anmerkung|hinweis|red)\b[^:\]]{0,30}:|[-–—]\s?(ed|eds|red)\.?\]$/i

/** An editor signs a note, or gives it a line of its own. "[Pilot]" and "[the unit]" are the writer's own. */
function isNote(text: string, line: string): boolean {
  return SIGNED.test(text) || (text === line && /[.!?]\]$/.test(text) && text.split(' ').length >= 5)
}

export function isWholeNote(block: Block): boolean {
  const shape = shapeOf(block)
  return block.kind === 'text' && shape.match(BRACKETED)?.[0] === shape && isNote(shape, shape)
}

/** Takes an editor's bracketed notes out of an answer, unless they are all that it has. */
export function takeNotes(blocks: Block[]): { answer: Block[]; notes: Block[] } {
  const notes: Block[] = []
  const answer = blocks.map((block) => {
    const shape = block.kind === 'text' ? shapeOf(block) : ''
    const found = [...shape.matchAll(BRACKETED)].filter(([text]) => isNote(text, shape)).slice(0, 20)
    let { spans } = block
    for (const { index, 0: text } of found) {
      notes.push({
        ...block,
        start: 'paragraph',
        within: [],
        spans: sliceSpans(block.spans, index + 1, index + text.length - 1),
      })
    }
    for (const { index, 0: text } of found.reverse()) {
      spans = [
        ...sliceSpans(spans, 0, shape.slice(0, index).trimEnd().length),
        ...sliceSpans(spans, index + text.length),
      ]
    }
    return found.length > 0 ? { ...block, spans: trimSpans(spans) } : block
  })
  return answer.some((block) => block.spans.length > 0 || block.rows)
    ? { answer, notes }
    : { answer: blocks, notes: [] }
}
