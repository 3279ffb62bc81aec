import { type Block, cutBlock, isBold, shapeOf } from '../document/blocks'
import { isAside, markerIn } from '../document/markers'
import { typedItem } from '../document/typed'
import { endsInQuestion, itemOpenedBy, type Line, linesAfter, REACH } from './lines'

/** The longest label that can stand before a bold question on its line. */
const MAX_LABEL = 100
/** Where this share of a level's headings are questions, one that only asks for something is a question too. */
const MOSTLY = 0.75

/** Gives every question its role: those with a marker, those in bold, and those that are headings. */
export function findQuestions(given: Line[]): Line[] {
  markMarked(given)
  const lines = splitBold(given)
  markHeadings(lines)
  markPlain(lines)
  markLikeOthers(lines)
  return lines
}

function markMarked(lines: Line[]): void {
  const candidates = lines.flatMap(({ marker }) => (marker?.field === 'question' ? [marker.word] : []))
  const hasCapitals = candidates.some((word) => word !== word.toLowerCase())
  const isGerman = candidates.every((word) => /^f/i.test(word))

  for (const [index, line] of lines.entries()) {
    const { marker, block } = line
    if (marker?.field !== 'question') continue
    const isF = /^f$/i.test(marker.word)
    const isLower = hasCapitals && marker.word === marker.word.toLowerCase()
    const isWrapped = block.start === 'wrap' && (isLower || marker.sign !== ':')
    const next = lines
      .slice(index + 1, index + REACH)
      .find((other) => /question|answer/.test(other.marker?.field ?? ''))
    const isAnswered = next?.marker?.field === 'answer'
    const isLegend = /^(question|frage)$/i.test(shapeOf(block).slice(marker.length))
    const isDoubtful = marker.weak || isF || isWrapped
    if (isLegend || (isDoubtful && !isAnswered) || (isF && marker.sign !== ':' && !isGerman) || (isWrapped && isLower))
      continue
    line.role = 'question'
    line.layout = 'marked'
  }
}

/** Cuts each bold question from its answer. Inside a marked entry, bold is only emphasis until that entry is complete. */
function splitBold(lines: Line[]): Line[] {
  let isInMarked = false
  let isInBold = false
  return lines.flatMap((line, index): Line[] => {
    const { block, role, marker } = line
    if (role === 'question' || (marker?.field === 'answer' && !isInBold)) {
      isInMarked = true
      isInBold = false
    } else if (role !== 'text' || marker?.field === 'source') {
      isInMarked = false
      isInBold = false
    }
    if (role !== 'text' || marker || block.kind !== 'text') return [line]

    const runs = boldRuns(block)
    if (runs.length === 0 || (isInMarked && continuesMarked(lines, index))) return [line]
    const questions = questionsAmong(runs, shapeOf(block), isInBold)
    if (questions.length === 0) return [isLabel(runs[0] as Run, shapeOf(block)) ? { ...line, role: 'label' } : line]

    isInMarked = false
    isInBold = true
    return cutBlock(block, questions.flat()).flatMap((piece, nth): Line[] => {
      const whole =
        nth === 1 && questions[0]?.[0] === 0 ? { ...piece, continues: block.continues, start: block.start } : piece
      if (nth % 2 === 1) return [{ block: whole, role: 'question', marker: null, layout: 'bold' }]
      return piece.spans.length > 0 ? [{ block: piece, role: 'text', marker: markerIn(shapeOf(piece)) }] : []
    })
  })
}

/** The entry's own answer or source is still to come. */
function continuesMarked(lines: Line[], index: number): boolean {
  const next = linesAfter(lines, index).find((line) => line.marker || line.role === 'rule')?.marker?.field
  const last = lines.slice(Math.max(0, index - REACH), index).findLast((line) => line.marker)?.marker?.field
  return next === 'source' || (last === 'question' && (next === 'answer' || lines[index - 1]?.role === 'question'))
}

type Run = [from: number, to: number]

function boldRuns({ spans }: Block): Run[] {
  const runs: Run[] = []
  let offset = 0
  let isOpen = false
  for (const span of spans) {
    const last = runs.at(-1)
    if (isBold(span) && isOpen && last) last[1] = offset + span.text.length
    else if (isBold(span)) runs.push([offset, offset + span.text.length])
    isOpen = isBold(span) || (isOpen && span.text.trim() === '')
    offset += span.text.length
  }
  return runs
}

/** A question opens its line, perhaps after a label, which it then includes. A further one follows a full stop. */
function questionsAmong(runs: Run[], shape: string, isInBold: boolean): Run[] {
  const questions: Run[] = []
  const opening = typedItem(shape)?.length ?? 0
  for (const [from, end] of runs) {
    const to = shape[end] === '?' ? end + 1 : end
    const text = shape.slice(from, to)
    if (!/[?？]/.test(text) || !/\p{L}/u.test(text)) continue
    const before = shape.slice(Math.max(0, from - MAX_LABEL), from).trimEnd()
    const isFirst = questions.length === 0 && (from <= opening || (from < MAX_LABEL && /[-–—:]$/.test(before)))
    if (isFirst) questions.push([0, to])
    else if ((isInBold || questions.length > 0) && endsInQuestion(text) && /[.!]["”’)]?$/.test(before))
      questions.push([from, to])
  }
  return questions
}

/** "**Scenario 4** - …", but not "**Stunned** figures cannot…". */
function isLabel([from, to]: Run, shape: string): boolean {
  const label = shape.slice(from, to)
  return (
    from === 0 &&
    !isAside(label) &&
    (/[-–—:.…]\s?$/.test(label.slice(-2)) || !/^\s?[\p{Ll},]/u.test(shape.slice(to, to + 2)))
  )
}

function markHeadings(lines: Line[]): void {
  const asks = (line: Line): boolean => endsInQuestion(shapeOf(line.block).replace(/(?<=\?) ?\([^()]{0,80}\)$/, ''))
  const levels = new Map<number | undefined, { all: number; asking: number }>()
  for (const line of lines.filter(({ block }) => block.kind === 'heading')) {
    const { all = 0, asking = 0 } = levels.get(line.block.level) ?? {}
    levels.set(line.block.level, { all: all + 1, asking: asking + Number(asks(line)) })
  }

  let questionLevel = Number.POSITIVE_INFINITY
  for (const [index, line] of lines.entries()) {
    const { block, role } = line
    const next = lines[index + 1]
    const { all = 1, asking = 0 } = (block.kind === 'heading' && levels.get(block.level)) || {}
    const hasBody =
      next !== undefined && next.role !== 'question' && next.role !== 'rule' && next.block.kind !== 'heading'
    const isAnswered =
      next?.marker?.field === 'answer' && !/^(ruling|entscheidung|r)$/i.test(next.marker.word) && !next.marker.weak
    if (
      (role === 'heading' || (block.caption && role !== 'question')) &&
      !line.marker &&
      hasBody &&
      (asks(line) || isAnswered || asking >= MOSTLY * all)
    ) {
      Object.assign(line, { role: 'question', layout: 'heading' })
    } else if (
      role === 'heading' &&
      hasBody &&
      (block.level ?? 0) > questionLevel &&
      !linesAfter(lines, index).some((other) => other.marker?.field === 'answer')
    ) {
      // A heading inside an answer.
      line.role = 'text'
      continue
    }
    if (block.kind === 'heading')
      questionLevel = line.role === 'question' ? (block.level ?? 0) : Number.POSITIVE_INFINITY
  }
}

/** In words. A shorter line with no full stop is more likely a section's name. */
const MIN_STATED_WORDS = 5

/**
 * Finds the questions that have no question mark, such as "My barge is stuck.", among others that have one. Such a line is
 * set as they are, has its answer straight below it, and is a sentence or has their answers' marker.
 */
function markLikeOthers(lines: Line[]): void {
  const styleOf = ({ block, role, layout }: Line): string | null => {
    if (block.kind === 'heading') return `heading ${block.level}`
    if (block.kind !== 'text' || block.start !== 'paragraph') return null
    if (block.caption) return 'caption'
    const isAllBold = block.spans.every((span) => isBold(span) || !/[\p{L}\p{N}]/u.test(span.text))
    return isAllBold && (role === 'label' || layout === 'bold') ? 'bold' : 'plain'
  }
  // Where most answers run on after their bold question, a bold line on its own is a label.
  const bold = lines.flatMap((line, index) =>
    line.layout === 'bold' ? Boolean(lines[index + 1]?.block.continues) : [],
  )
  const boldStandsAlone = bold.filter(Boolean).length < bold.length / 2
  const answerWords = new Map<string | null, Set<string>>()
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1]
    if (line.role !== 'question' || line.layout === 'marked' || !next || next.block.continues) continue
    const words = answerWords.get(styleOf(line)) ?? new Set()
    answerWords.set(styleOf(line), words.add(next.marker?.field === 'answer' ? next.marker.word : ''))
  }

  for (const [index, line] of lines.entries()) {
    const style = line.role === 'question' || line.marker ? null : styleOf(line)
    const words = style && answerWords.get(style)
    const next = lines[index + 1]
    if (!words || next?.role !== 'text' || lines[index - 1]?.role === 'question') continue
    const text = shapeOf(line.block)
    const hasTheirMarker = next.marker?.field === 'answer' && words.has(next.marker.word)
    const isWordy = text.split(' ').length >= MIN_STATED_WORDS && / \p{Ll}{4}/u.test(text)
    const isSentence = (/\p{L}[.!]$/u.test(text) || isWordy) && (style !== 'bold' || boldStandsAlone)
    const headsQuestions =
      line.block.kind === 'heading' &&
      lines.slice(index + 1, index + REACH).find(({ role, block }) => role === 'question' || block.kind === 'heading')
    const isSection = headsQuestions && headsQuestions.role === 'question' && styleOf(headsQuestions) !== style
    const isStated =
      style !== 'plain' && isSentence && words.has('') && !next.marker && !isSection && !/[:–—-]$/.test(text)
    if (!hasTheirMarker && !isStated) continue
    line.role = 'question'
    line.layout = style === 'plain' || style === 'bold' ? style : 'heading'
  }
}

/** With nothing to mark it, a line is a question if an answer marker follows, or if the file has no other kind. */
function markPlain(lines: Line[]): void {
  const hasOthers = lines.some(
    ({ role, marker }) => role === 'question' || (marker?.field === 'answer' && marker.sign === ':'),
  )
  const isCandidate = (line: Line | undefined, index: number): boolean =>
    line?.role === 'text' &&
    !line.marker &&
    line.block.kind === 'text' &&
    endsInQuestion(shapeOf(line.block)) &&
    (line.block.start === 'paragraph' || itemOpenedBy(lines, index) !== undefined)
  const found = lines.filter(
    (line, index) =>
      isCandidate(line, index) && lines[index + 1]?.role === 'text' && !isCandidate(lines[index + 1], index + 1),
  )
  const isLayout = !hasOthers && found.length >= 2

  let isOpen = false
  for (const [index, line] of lines.entries()) {
    if (line.role === 'question') isOpen = true
    const next = lines[index + 1]?.marker
    const isAnswered = !isOpen && next?.field === 'answer' && !next.weak
    if (
      isCandidate(line, index) &&
      (isAnswered || (isLayout && lines[index - 1]?.role !== 'question' && !isCandidate(lines[index + 1], index + 1)))
    ) {
      Object.assign(line, { role: 'question', layout: 'plain' })
    } else if (line.marker?.field === 'answer' || line.role === 'heading') isOpen = false
  }
}
