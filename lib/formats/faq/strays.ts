import type { Warning } from '../../domain/imports/entry'
import { msg } from '../../domain/messages/message'
import { plainVerdict } from '../../domain/rulings/verdict'
import { type Block, shapeOf } from '../document/blocks'
import { endsInQuestion } from './lines'

const ERRATUM = /^(Page|Seite) \d+ ?[-–:,]/
/** A marked question after one stray word: "NEW Q: …?". */
const MARKED = /^(\S{1,12} )?(Q|Question|Frage)\b(?!&)[^\n]{0,1000}\?/

/** Lines of an answer that look like the start of something else. */
export function straysIn(answer: Block[]): Warning[] {
  const texts = answer.map((block) => (block.rows ? block.raw : block.kind === 'text' ? shapeOf(block) : ''))
  return answer.flatMap(({ line }, index) => {
    const [text = '', next = ''] = texts.slice(index, index + 2)
    const asks = MARKED.test(text) || (endsInQuestion(text) && plainVerdict(next) !== null)
    const isErratum = ERRATUM.test(text)
    return index > 0 && (isErratum || asks) ? [{ line, message: msg('import.strayInAnswer', { isErratum }) }] : []
  })
}
