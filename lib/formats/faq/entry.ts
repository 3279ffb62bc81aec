import type { FileEntry } from '../../domain/imports/entry'
import { isEmpty } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { oneLine } from '../../domain/text'
import { type Block, cutBlock, isBold, shapeOf, sliceSpans, textOf } from '../document/blocks'
import type { Field } from '../document/markers'
import { toRichText } from '../document/rich-text'
import { typedItem } from '../document/typed'
import { bodyOf, endsInQuestion, type Line } from './lines'
import { isWholeNote, takeNotes } from './notes'
import { readSources } from './sources'

/** The lines of one entry, and their text by the part that it belongs to. */
export type Draft = Record<Field, Block[]> & { lines: [Line, ...Line[]] }

export function takeEntry(lines: Line[], start: number): Draft {
  const first = lines[start] as Line
  const draft: Draft = { question: [], answer: [], source: [], note: [], date: [], subject: [], id: [], lines: [first] }
  let field: Field = first.role === 'question' ? 'question' : 'answer'
  draft[field].push(
    first.role === 'statement' || first.layout === 'bold' || first.layout === 'plain'
      ? withoutBullet(first.block)
      : bodyOf(first),
  )

  const belongs = (line: Line, index: number): boolean => {
    const { role, block } = line
    const next = lines[index + 1]?.role
    if (role === 'heading' || role === 'question' || role === 'statement') return false
    // A ruled line inside an entry is decoration if the entry's ruling or source comes next.
    if (role === 'rule')
      return (next === 'source' && field !== 'source') || (next === 'answer' && draft.answer.length === 0)
    if (role === 'answer') return draft.answer.length === 0 || (field === 'answer' && first.role === 'question')
    if (role !== 'text' && role !== 'label') return true
    if (field === 'subject' || field === 'id') return false
    if (field === 'source' || field === 'date')
      return isWholeNote(block) || (field === 'source' && continuesSource(draft.source, block))
    if (first.layout === 'bold' && isSiblingItem(block, first.block)) return false
    const endsAtLabel = first.role === 'statement' || (first.layout === 'bold' && draft.lines.length > 1)
    return role === 'text' || !endsAtLabel
  }

  for (let index = start + 1; index < lines.length && belongs(lines[index] as Line, index); index++) {
    const line = lines[index] as Line
    draft.lines.push(line)
    if (line.role === 'rule') continue
    // A second "Ruling:" under one question keeps its word, so that the reader sees two.
    const opens = line.marker && !(line.role === 'answer' && draft.answer.length > 0)
    if (opens) field = line.role as Field
    if (!opens && (field === 'source' || field === 'date') && isWholeNote(line.block)) {
      draft.note.push({
        ...line.block,
        start: 'paragraph',
        spans: sliceSpans(line.block.spans, 1, textOf(line.block).length - 1),
      })
    } else draft[field].push(opens ? bodyOf(line) : line.block)
  }
  return draft
}

function withoutBullet(block: Block): Block {
  return { ...block, spans: sliceSpans(block.spans, typedItem(shapeOf(block))?.length ?? 0) }
}

/** A source ends with its paragraph or its closing bracket, unless it has not begun or is a list. */
function continuesSource(source: Block[], block: Block): boolean {
  const written = source.slice(-10).map(textOf).join(' ')
  if (written === '' || written.lastIndexOf('[') > written.lastIndexOf(']') || /[/,&]$/.test(written)) return true
  const isItem = (line: Block | undefined): boolean =>
    line !== undefined && (line.within.at(-1)?.type === 'item' || typedItem(shapeOf(line)) !== null)
  if (source[0]?.spans.length === 0 && isItem(source.at(-1)) && isItem(block)) return true
  return block.start !== 'paragraph' && !/\]`?\.?$/.test(written)
}

export type Stated = Pick<FileEntry, 'question' | 'answer' | 'citations' | 'note' | 'decided' | 'subjects' | 'id'>

/** An entry's question and its answer, whether or not a marker opens the answer. */
export function partsOf(draft: Draft): [question: Block[], answer: Block[]] {
  return draft.answer.length > 0 ? [draft.question, draft.answer] : partWithoutMarker(draft)
}

/** Gives what an entry's lines state, or null if it has no answer. */
export function readEntry(draft: Draft): Stated | null {
  const [asked, answered] = partsOf(draft)
  // The list or quote that holds a marker is the file's layout, not part of what the entry says.
  const outside = draft.lines.flatMap((line, index) => (index === 0 || line.role === 'answer' ? line.block.within : []))
  const { answer: blocks, notes } = takeNotes(answered)
  const answer = toRichText(blocks, outside)
  if (isEmpty(answer)) return null

  const { citations, notes: remarks } = readSources(draft.source)
  const note = toRichText([...notes, ...remarks, ...draft.note], outside)
  const [date] = draft.date
  const [id] = draft.id
  const subjects = draft.subject.map((block) => ({ name: oneLine(textOf(block)) })).filter(({ name }) => name)
  return {
    question: toPlainText(toRichText(asked, outside)) || null,
    answer,
    citations,
    ...(isEmpty(note) ? {} : { note }),
    ...(date && { decided: textOf(date) }),
    ...(subjects.length > 0 && { subjects }),
    ...(id && { id: textOf(id).trim() }),
  }
}

/** With no marker for the answer, the question ends with its heading, its bold type or its question mark. */
function partWithoutMarker({ question: blocks, lines: [{ layout, block: opener }] }: Draft): [Block[], Block[]] {
  const [first, ...rest] = blocks.filter((block) => block.spans.length > 0 || block.rows)
  if (!first) return [[], []]
  if (layout !== 'marked' || opener.kind === 'heading')
    return [[first], rest.map((block, index) => (index === 0 ? withoutDash(block) : block))]

  const shape = shapeOf(first)
  const plain = first.spans.findIndex((span) => !isBold(span) && span.text.trim() !== '')
  const bold = textOf({ spans: first.spans.slice(0, Math.max(0, plain)) })
  const ending = [first, ...rest].findIndex(
    (block, index) => endsInQuestion(shapeOf(block)) && !endsInQuestion(shapeOf(rest[index] ?? { spans: [] })),
  )
  const isEarly = rest.slice(0, ending).every((block) => block.start !== 'paragraph') || ending <= 1
  if (ending >= 0 && isEarly && !endsInQuestion(bold)) return [[first, ...rest.slice(0, ending)], rest.slice(ending)]
  const cut = endsInQuestion(bold) ? bold.length : shape.lastIndexOf('?') + 1
  const [asked = first, ...after] = cut > 0 ? cutBlock(first, [cut]) : []
  return [[asked], [...after, ...rest]]
}

/** "**Question?** - Answer" */
function withoutDash(block: Block): Block {
  return block.continues
    ? { ...block, spans: sliceSpans(block.spans, /^[-–—:]\s+/.exec(shapeOf(block))?.[0].length ?? 0) }
    : block
}

/** Whether the blocks are in two different list items at the same depth. */
function isSiblingItem({ within: one }: Line['block'], { within: other }: Line['block']): boolean {
  const areItems = one.at(-1)?.type === 'item' && other.at(-1)?.type === 'item'
  return areItems && one.length === other.length && one.at(-1) !== other.at(-1)
}
