import { isDate } from '../../domain/dates/read-date'
import { shapeOf } from '../document/blocks'
import type { Field, Marker } from '../document/markers'
import { itemOpenedBy, type Line, linesAfter } from './lines'

/** "SALT-4", or the house rule "SALT-H2". */
const RULING_ID = /^[A-Z0-9]{1,20}-H?\d{1,9}$/

/** Settles which markers open an answer, a source, a note or a date. The rest are text: "A. go left", "S. 52". */
export function findFields(lines: Line[]): void {
  const words = lines.flatMap(({ marker }) => marker?.word ?? [])
  const marksRulings = words.some((word) => /^ruling$/i.test(word))
  const hasCapitals = words.some((word) => word !== word.toLowerCase())
  let field: Field | null = null
  let question: Line | null = null
  /** The entry's last marker of one letter, which a source's letter must go with. */
  let letter: Marker | null = null

  const opens = (line: Line, marker: Marker, index: number): boolean => {
    const isWord = marker.word.length > 1
    const body = shapeOf(line.block).slice(marker.length)
    const isLower = marker.word === marker.word.toLowerCase()
    if (line.block.start === 'wrap' && (marker.weak || (isLower && hasCapitals && field !== 'question'))) return false
    if (marker.field === 'answer') {
      if (question && field === 'question') return isWord || isAnswerLetter(lines, index, question, marker)
      return (
        marker.sign === ':' &&
        (isWord ||
          (field !== 'answer' && !marksRulings && /^a$/i.test(marker.word) && !/^(answer|antwort)$/i.test(body)))
      )
    }
    if (marker.field === 'source' && !isWord) {
      return (
        field !== null &&
        letter !== null &&
        (marker.sign === letter.sign || /[.!?)"”]$/.test(shapeOf(lines[index - 1]?.block ?? line.block))) &&
        !/^\d{1,3}\b/.test(body) &&
        isLower === (letter.word === letter.word.toLowerCase())
      )
    }
    if (marker.field === 'source') return !marker.weak || marker.sign !== '.' || line.block.start === 'paragraph'
    if (field === null || marker.weak) return false
    if (marker.field === 'id') return RULING_ID.test(body.trim())
    return marker.field === 'note' || marker.field === 'subject' || (marker.field === 'date' && isDate(body))
  }

  for (const [index, line] of lines.entries()) {
    const { marker } = line
    if (line.role === 'question') {
      field = 'question'
      question = line
      letter = null
    } else if (marker && opens(line, marker, index)) {
      line.role = marker.field
      // A source can come before the answer.
      if (field !== 'question' || marker.field === 'answer') field = marker.field
    } else {
      line.marker = null
      const goesOn = line.role === 'rule' && /answer|source/.test(lines[index + 1]?.marker?.field ?? '')
      if (line.role === 'heading' || (line.role === 'rule' && !goesOn)) {
        field = null
        question = null
        letter = null
      }
    }
    if (line.marker?.word.length === 1) letter = line.marker
  }
}

/** Not the first of lettered options, nor a unit called A at the start of a wrapped line. */
function isAnswerLetter(lines: Line[], index: number, question: Line, marker: Marker): boolean {
  const after = linesAfter(lines, index)
  const rival = after.find(
    (line) => line.marker?.field === 'answer' && !line.marker.weak && !/^r$/i.test(line.marker.word),
  )
  const between = rival ? after.slice(0, after.indexOf(rival)) : after
  const hasSibling = between.some((line) => shapeOf(line.block).slice(0, 2).toUpperCase() === `B${marker.sign}`)
  if (question.layout !== 'marked') return !hasSibling && lines[index - 1] === question
  if (!rival) return !hasSibling || marker.sign === question.marker?.sign
  const isClosed = between.some((line) => line.role === 'rule' || line.marker?.field === 'source')
  const isWrapped = lines[index]?.block.start === 'wrap' && rival.block.start === 'paragraph'
  return isClosed || !(hasSibling || isWrapped || (rival.marker?.word.length ?? 0) > 1)
}

/**
 * Makes entries of what stands outside any: each labelled paragraph, and each item of a list.
 * With `everyParagraph`, a paragraph needs no label.
 */
export function findStatements(lines: Line[], everyParagraph: boolean): void {
  let open: 'marked' | 'other' | 'item' | null = null
  let margin = 0
  for (const [index, line] of lines.entries()) {
    const { role, block } = line
    const isItem = itemOpenedBy(lines, index) !== undefined && block.within.length <= 1
    const isSentence = /[.!]["'”’)\]]?$/.test(shapeOf(block).slice(-2))
    if (role === 'question' || role === 'answer') open = line.layout === 'bold' ? 'other' : 'marked'
    else if (role !== 'text' && role !== 'label') open = null
    else if (
      isItem &&
      (open === null || (open === 'item' && block.indent < margin + 2)) &&
      shapeOf(block).split(' ').length > 3
    ) {
      line.role = 'statement'
      open = 'item'
      margin = block.indent
    } else if (open !== 'marked' && block.start === 'paragraph' && block.within.length === 0 && !isItem) {
      const isLabelled = role === 'label' && (isSentence || lines[index + 1]?.role === 'text')
      if (isLabelled || (everyParagraph && isSentence)) line.role = 'statement'
      if (line.role === 'statement') open = isLabelled ? 'other' : null
      else if (open === 'item') {
        line.role = 'label'
        open = null
      }
    }
  }
}
