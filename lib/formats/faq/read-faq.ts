import type { Findings, Skipped, Warning } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import { type NamedAuthority, sectionKey } from '../../domain/imports/names'
import { msg } from '../../domain/messages/message'
import { refusingAt } from '../../domain/refusal'
import { type Document, hasHidden, originalOf } from '../document/blocks'
import { unwrap } from '../document/unwrap'
import { partsOf, readEntry, takeEntry } from './entry'
import { findFields, findStatements } from './fields'
import { findHeadings, headingText } from './headings'
import { HIDDEN, hiddenWarnings, hidesMost } from './hidden'
import { type Line, opensEntry, toLines } from './lines'
import { withUsualLetters } from './other-letters'
import { Outline } from './outline'
import { type Passage, readProse } from './prose'
import { findQuestions } from './questions'
import { straysIn } from './strays'
import { openContainers } from './tables'

export interface FaqOptions {
  authorities: NamedAuthority[]
  /** Labelled paragraphs and list items outside any entry are rulings too. */
  statements?: boolean
  /** Take the questions that the page hides, too. */
  hidden?: boolean
}

/** Finds the entries in a document of any format. Whatever is in no entry is reported. */
export function readFaq(
  document: Document,
  { authorities, statements = false, hidden = false }: FaqOptions,
): Findings & { headings: string[] } {
  const { blocks, captions } = openContainers(document.blocks)
  const lines = findQuestions(toLines(unwrap(withUsualLetters(blocks))))
  findFields(lines)
  const hasEntries = lines.some(opensEntry)
  const hasStructure =
    lines.some((line) => line.role === 'heading') || lines.filter((line) => line.role === 'label').length > 1
  if (statements || (!hasEntries && hasStructure)) findStatements(lines, statements && !hasEntries)
  findHeadings(lines)

  const { entries, skipped, warnings } = gather(lines, authorities, hidden || hidesMost(lines))
  if (!statements && !hasEntries && entries[0]) {
    warnings.push({ line: entries[0].line, message: msg('import.noQuestionsSo') })
  }
  const unused = captions.map(
    (block): Skipped => ({ line: block.line, reason: msg('import.tablesHeaderColumn'), text: block.raw }),
  )
  const headings = lines.flatMap((line) => (line.role === 'heading' ? headingText(line) : []))
  return {
    entries,
    warnings,
    headings,
    skipped: [...document.skipped, ...skipped, ...unused].sort((a, b) => a.line - b.line),
  }
}

/** Nobody checks more warnings than this. */
const MAX_STRAYS = 200

function gather(lines: Line[], authorities: NamedAuthority[], showsHidden: boolean): Findings {
  const outline = new Outline(lines, authorities)
  const found: Findings = { entries: [], skipped: [], warnings: [] }
  const passages: (Passage & { entriesBefore: number })[] = []
  const strays: Warning[] = []
  const unmarked: Warning[] = []
  const held: number[] = []
  const revealed: number[] = []
  let passage: Passage | null = null

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line
    if (line.role === 'heading') {
      if (passages.at(-1)?.entriesBefore === found.entries.length && !followsHeading(lines, index)) outline.afterProse()
      outline.add(line)
    } else if (opensEntry(line)) {
      const draft = takeEntry(lines, index)
      const blocks = draft.lines.map(({ block }) => block)
      const stated = refusingAt(msg('import.entryLineCannot', { line: line.block.line }), () => readEntry(draft))
      const start = isTitledStatement(lines, index, blocks.length) ? (lines[index - 1] as Line) : line
      const original = originalOf(start === line ? blocks : [start.block, ...blocks])
      const lastLine = blocks.at(-1)?.lastLine ?? line.block.lastLine
      const isHeld = !showsHidden && hasHidden([line.block])
      if (isHeld) found.skipped.push({ line: line.block.line, reason: HIDDEN, text: original })
      else if (stated)
        keepWithin(
          'entries',
          found.entries.push({ line: start.block.line, lastLine, original, ...outline.place(), ...stated }),
        )
      else found.skipped.push({ line: line.block.line, reason: msg('import.noRuling'), text: original })
      if (isHeld) held.push(line.block.line)
      else if (!showsHidden && hasHidden(blocks)) revealed.push(line.block.line)
      if (stated && line.layout === 'marked' && draft.answer.length === 0) {
        unmarked.push({ line: line.block.line, message: msg('import.answerNoMarker') })
      }
      if (stated && !isHeld) strays.push(...straysIn(partsOf(draft)[1]))
      index += blocks.length - 1
    } else if (line.role !== 'rule') {
      if (line.role === 'label') outline.afterLabel()
      if (!passage) passages.push({ blocks: [], introduces: outline.introduced(), entriesBefore: found.entries.length })
      passage = passages.at(-1) as Passage
      passage.blocks.push(line.block)
      continue
    }
    passage = null
  }

  const headings = new Set(lines.flatMap((line) => (line.role === 'heading' ? sectionKey(headingText(line)) : [])))
  const prose = passages.flatMap((between) =>
    readProse(between, headings, between.entriesBefore === found.entries.length, showsHidden),
  )
  return {
    entries: found.entries,
    skipped: [...found.skipped, ...prose, ...outline.unused()],
    // Where no answer has a marker, that is simply the file's layout.
    warnings: [
      ...strays.slice(0, MAX_STRAYS),
      ...(unmarked.length < found.entries.length / 2 ? unmarked : []),
      ...hiddenWarnings(held, revealed, found.entries.length),
    ],
  }
}

function followsHeading(lines: Line[], index: number): boolean {
  return lines.slice(Math.max(0, index - 5), index).findLast((line) => line.role !== 'rule')?.role === 'heading'
}

/** A statement that has a heading to itself starts there, as others do at their question. */
function isTitledStatement(lines: Line[], index: number, length: number): boolean {
  const next = lines.slice(index + length, index + length + 5).find((line) => line.role !== 'rule')
  return lines[index]?.role !== 'question' && lines[index - 1]?.role === 'heading' && !opensEntry(next)
}
