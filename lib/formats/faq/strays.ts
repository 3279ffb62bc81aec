import type { Warning } from '../../domain/imports/entry'
import { msg } from '../../domain/messages/message'
import { plainVerdict } from '../../domain/rulings/verdict'
import { type Block, shapeOf } from '../document/blocks'
import { SHORT_TITLE } from '../document/unwrap'
import { endsInQuestion } from './lines'

const ERRATUM = /^(Page|Seite) \d+ ?[-–:,]|^(Errat(a|um)|Old (text|wording)):/
/** A question that lacks its question mark, and a marker that lacks its sign. */
const ASKING = /^(Q \p{Lu}|(How|When|Why|What) (do|does|can|happens) |(Can|Does|Do) (I|you|an?|the|it) )/u
/** A marked question after one stray word: "NEW Q: …?". */
const MARKED = /^(\S{1,12} )?(Q|Question|Frage)\b(?!&)[^\n]{0,1000}\?/

/** "[1] Siege guns…", as plain text has its footnotes. */
const FOOTNOTE = /^\[\d{1,3}\] /

/** Lines of an answer that look like the start of something else. */
export function straysIn(answer: Block[]): Warning[] {
  const texts = answer.map((block) => (block.rows ? block.raw : block.kind === 'text' ? shapeOf(block) : ''))
  return answer.flatMap((block, index) => {
    const { line } = block
    const [text = '', next = ''] = texts.slice(index, index + 2)
    const followsSentence = /[.!]["”’)]?$/.test(texts[index - 1] ?? '')
    const standsAlone = block.start === 'paragraph' && block.within.length === 0 && followsSentence
    const isAnswered =
      plainVerdict(next) !== null || /^\p{Lu}\p{Ll}{0,9}:\s/u.test(next) || (standsAlone && next !== '')
    const asks =
      MARKED.test(text) ||
      (ASKING.test(text) && followsSentence && (next !== '' || block.lastLine > line) && block.start !== 'wrap') ||
      (endsInQuestion(text) && isAnswered)
    const isErratum = ERRATUM.test(text)
    if (index === 0) return []
    if (isErratum || asks) return [{ line, message: msg('import.strayInAnswer', { isErratum }) }]
    if (FOOTNOTE.test(text)) return [{ line, message: msg('import.footnoteInAnswer') }]
    const isHeading =
      followsSentence && block.within.length === 0 && index === answer.length - 1 && SHORT_TITLE.test(text)
    return isHeading ? [{ line, message: msg('import.headingInAnswer', { text }) }] : []
  })
}
