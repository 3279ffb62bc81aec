import type { Warning } from '../../domain/imports/entry'
import { plainVerdict } from '../../domain/rulings/verdict'
import { type Block, shapeOf } from '../document/blocks'
import { endsInQuestion } from './lines'

const ERRATUM = /^(Page|Seite) \d+ ?[-–:,]/
const MARKED = /^(\S{1,12} )?(Q|Question|Frage)\b(?!&)[^\n]{0,1000}\?/

/** Lines of an answer that look like the start of something else. */
export function straysIn(answer: Block[]): Warning[] {
  const texts = answer.map((block) => (block.rows ? block.raw : block.kind === 'text' ? shapeOf(block) : ''))
  return answer.flatMap(({ line }, index) => {
    const [text = '', next = ''] = texts.slice(index, index + 2)
    const asks = MARKED.test(text) || (endsInQuestion(text) && plainVerdict(next) !== null)
    const what = ERRATUM.test(text) ? 'an erratum' : asks && 'another question'
    return index > 0 && what
      ? [{ line, message: `This looks like ${what}, but was read as part of the answer above it.` }]
      : []
  })
}
