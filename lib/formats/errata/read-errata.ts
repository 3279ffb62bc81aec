import { inDefaultLocale } from '@/lib/domain/messages/locale'
import type { Skipped, Warning } from '../../domain/imports/entry'
import type { FileErratum } from '../../domain/imports/errata'
import { keepWithin } from '../../domain/imports/limits'
import { type Message, msg } from '../../domain/messages/message'
import { describePages } from '../../domain/pages'
import { refusingAt } from '../../domain/refusal'
import { capitalise, oneLine, shorten } from '../../domain/text'
import { type Block, type Document, hasHidden, newBlock, originalOf, textOf } from '../document/blocks'
import { markerIn } from '../document/markers'
import { typedItem } from '../document/typed'
import { unwrap } from '../document/unwrap'
import { type Head, INSTRUCTION, leadingHead, mayBeHead, trailingHead } from './heads'
import { asks, isQuestion, SAYS_ERRATA } from './named-heads'
import { descend, findRoles, type Heading, headingOf, PLAIN } from './outline'
import { errataIn, isErrataTable, type Stated, unusedColumnsIn, wordingOf } from './tables'
import { correctionIn, isLabelAlone, labelIn, pairsIn, remarkIn, replacedIn } from './wording'

type IsBook = (name: string) => boolean

export interface FoundErrata {
  errata: FileErratum[]
  skipped: Skipped[]
  warnings: Warning[]
}

/** Whether a document is a list of errata: it has no marked question, and more errata than question marks. */
export function looksLikeErrata({ blocks }: Document, name: string): boolean {
  if (blocks.some((block) => isQuestion(block) || markerIn(textOf(block))?.word.toLowerCase() === 'ruling'))
    return false
  const mayBeBook = (book: string): boolean => book.length < 60 && !INSTRUCTION.test(book)
  const { heads, headings } = findRoles(blocks, mayBeBook, true)
  const textAt = (index: number): string => textOf(blocks[index] ?? { spans: [] })
  const rows = blocks.filter(isErrataTable).reduce((sum, table) => sum + (table.rows?.length ?? 0), 0)
  // "Add one coin" below a name could as well be a tip.
  const instructions = [...heads].filter(([index, { text, pages }]) => {
    const wording = text || textAt(index + 1)
    return (
      labelIn(blocks[index + 1]) ||
      (pages.length > 0 ? INSTRUCTION.test(wording.slice(0, 80)) : correctionIn(wording) === 'sure')
    )
  })
  // Names and their texts could be anything, so for those it takes the file's name or its title to say so.
  const hasPages = [...heads.values()].some(({ pages }) => pages.length > 0)
  const titles = [...headings.keys()].sort((a, b) => a - b).slice(0, hasPages ? undefined : 2)
  const saysSo = [name, ...titles.map(textAt)].some((text) => SAYS_ERRATA.test(text))
  // A question need not end its paragraph: many a FAQ lets the answer run on after it.
  const questions = blocks.filter((block, index) => !heads.has(index) && /\?["”’)]?(?:\s|$)/.test(textOf(block))).length
  const hasQuestions =
    !hasPages && blocks.some((block) => asks(block) || (!isErrataTable(block) && block.rows && block.raw.includes('?')))
  return (
    !hasQuestions && heads.size + rows > questions && (saysSo || instructions.length + rows > (heads.size + rows) / 2)
  )
}

/** Whether a line among questions could be taken for an erratum's head, label or instruction. */
export function mayOpenErratum(line: string): boolean {
  const block = newBlock('text', 0, line)
  const head = leadingHead(block, (name) => name.length < 60 && !/[.?!]/.test(name)) ?? trailingHead(block)
  const isTitle = SAYS_ERRATA.test(line) && !/[.!?]$/.test(line)
  return isTitle || head !== null || labelIn(block) !== null || correctionIn(line) === 'sure'
}

/** Finds the errata in a list of them, in any format. Whatever is in none, and heads none, is reported. */
export function readErrata(document: Document, isBook: IsBook): FoundErrata {
  const passages = passagesOf(document.blocks, isBook, true)
  const { unused, ...found } = gather(passages)
  const outside = passages.flatMap(({ head, table, body }): Skipped[] => {
    const reason = body.some(isQuestion) ? msg('import.questionsAnswersWhich') : msg('import.textOutsideAny')
    return !head && !table && body[0] ? [{ line: body[0].line, reason, text: originalOf(body) }] : []
  })
  const headings = unused.map(({ line, text }) => ({ line, reason: msg('import.headingNoErratum'), text }))
  const styles = new Set(passages.flatMap(({ head, opener }) => (head && opener?.level ? opener.level : [])))
  for (const { head, opener, body } of passages) {
    if (head || !opener || body.length === 0 || !styles.has(opener.level ?? 0)) continue
    found.warnings.push({
      line: opener.line,
      message: msg('import.headedLikeErratum', { title: oneLine(textOf(opener)) }),
    })
  }
  const skipped = [...document.skipped, ...found.skipped, ...outside, ...headings]
  return { ...found, skipped: skipped.sort((a, b) => a.line - b.line) }
}

/** With more questions than this for each erratum, a file is a FAQ that quotes a few. Chosen by hand. */
const QUOTING_FAQ = 50

/**
 * Takes the errata out of a document that has questions too. `rest` is the document without them. A long FAQ keeps the few
 * that it quotes with no book, since the book's own list will have them, unless `hasBook`: the person has named it.
 */
export function takeErrata(document: Document, isBook: IsBook, hasBook: boolean): FoundErrata & { rest: Document } {
  const { blocks } = document
  const passages = passagesOf(blocks, isBook, false)
  const { unused: _, ...found } = gather(passages)
  const [first] = found.errata
  const isNamed = found.errata.some(({ book, headings }) =>
    [book, ...headings.filter((text) => SAYS_ERRATA.test(text))].some(isBook),
  )
  if (first && !hasBook && !isNamed && blocks.filter(asks).length > QUOTING_FAQ * found.errata.length) {
    const message = msg('import.quotesErrata', { count: found.errata.length })
    return { errata: [], skipped: [], warnings: [{ line: first.line, message }], rest: document }
  }

  const isErratum = (passage: Passage | undefined): boolean => Boolean(passage?.head ?? passage?.table)
  const kept: Block[][] = []
  /** Going backwards: whether the next thing that is no heading is an erratum, and whether a question comes before any heading. */
  let leadsToErratum = false
  let leadsToQuestion = false
  for (let index = passages.length - 1; index >= 0; index--) {
    const passage = passages[index] as Passage
    const { from, opener, head, level, body } = passage
    const all = blocks.slice(from, passages[index + 1]?.from)
    const end = newBlock('rule', all[0]?.line ?? 0, '')
    // A card's name heads its questions as well as its erratum.
    if (isErratum(passage))
      kept.push(leadsToQuestion && head?.pages.length === 0 && !head.text ? all.slice(0, 1) : [end])
    else kept.push(level === PLAIN && leadsToErratum && !leadsToQuestion && body.length === 0 ? [end] : all)
    leadsToErratum = isErratum(passage) || (leadsToErratum && body.length === 0)
    leadsToQuestion = opener ? false : leadsToQuestion || body.some(asks)
  }
  return { ...found, rest: { ...document, blocks: kept.reverse().flat() } }
}

function gather(passages: Passage[]): FoundErrata & { unused: Heading[] } {
  const found: FoundErrata = { errata: [], skipped: [], warnings: [] }
  const unused = new Set<Heading>()
  let path: Heading[] = []
  let run: Heading[] = []
  const warn = (line: number, message: Message): void => void found.warnings.push({ line, message })

  for (const { opener, head, level, table, body } of passages) {
    if (opener && level !== undefined) unused.add(run[run.push(headingOf(opener, level)) - 1] as Heading)
    const first = table ?? (head && opener)
    if (!first) {
      // Plain headings above questions head nothing after them.
      if (body.some(asks)) run = run.filter((heading) => heading.level !== PLAIN)
      continue
    }
    path = descend(path, run)
    run = []
    const stated = refusingAt(msg('import.erratumLineCannot', { line: first.line }), () =>
      head ? errataOf(first, head, body) : errataIn(first),
    )
    for (const erratum of stated) {
      const { line, original: text } = erratum
      // Under a card's name, "Errata" may be a heading of its own.
      const title = erratum.title.replace(/^errat(a|um)$/i, '') || (path.at(-1)?.text ?? '')
      if (!erratum.text || !title) {
        found.skipped.push({ line, reason: msg('import.erratumNoWording'), text })
        if (erratum.oldText) warn(line, msg('import.onlyOldWording'))
        continue
      }
      for (const heading of path) unused.delete(heading)
      const chapters = path.filter((heading) => heading.level === PLAIN).map((heading) => heading.text)
      keepWithin(
        'entries',
        found.errata.push({ ...erratum, title, headings: path.map((heading) => heading.text), chapters }),
      )
    }
    if (head?.isWeak && !found.warnings.some(({ message }) => message.code === 'import.takenAsNewWording'))
      warn(first.line, msg('import.takenAsNewWording', { title: head.title }))
    for (const remark of pairsIn(body).flatMap((pair) => remarkIn(pair) ?? []))
      warn(remark.line, msg('import.remarkInWording', { text: shorten(oneLine(textOf(remark)), 80) }))
    for (const { name, values, hasSentences } of table ? unusedColumnsIn(table) : []) {
      const line = stated[0]?.line ?? first.line
      const reason = msg('import.columnNotUsed', { name, hasSheet: false, sheet: null })
      found.skipped.push({ line, reason, text: values.join('\n') })
      if (hasSentences) warn(line, msg('import.unusedColumnOfErrata', { name }))
    }
    if (hasHidden(body)) warn(first.line, msg('import.fileHidesPart'))
    for (const { line, raw } of body.filter((block) => !labelIn(block) && mayBeHead(oneLine(textOf(block)))))
      warn(line, msg('import.mayOpenAnother', { raw: oneLine(raw), title: stated[0]?.title }))
  }
  return { ...found, unused: [...unused] }
}

interface Passage {
  /** The index of its first block. */
  from: number
  opener?: Block
  head?: Head
  level?: number
  /** A table of errata, which is a passage of its own. */
  table?: Block
  body: Block[]
}

/** A passage ends at a head, a heading, a ruled line, a table of errata or a question. */
function passagesOf(blocks: Block[], isBook: IsBook, isAllErrata: boolean): Passage[] {
  const { heads, headings } = findRoles(blocks, isBook, isAllErrata)
  if (!isAllErrata && heads.size === 0 && !blocks.some(isErrataTable)) return [{ from: 0, body: blocks }]
  const marked = blocks.map((block, index): Block & { index: number } => {
    // As headings, these lines are not joined to their neighbours.
    if (heads.has(index) || headings.has(index)) return { ...block, kind: 'heading', index }
    const standsApart = labelIn(block) !== null || isLabelAlone(blocks[index - 1])
    return { ...block, index, loose: block.loose && !standsApart }
  })
  const passages: Passage[] = [{ from: 0, body: [] }]
  for (const block of unwrap(marked) as typeof marked) {
    const { index: from } = block
    const { opener, head, table, body } = passages.at(-1) as Passage
    // An erratum that is an item of a list ends with that item.
    const item = head && opener?.within.findLast(({ type }) => type === 'item')
    const isNextBullet =
      head?.text && opener && typedItem(textOf(opener)) && typedItem(textOf(block)) && block.indent <= opener.indent
    const leavesItem = isNextBullet || (item && head.text !== '' && !block.within.includes(item))
    const opensQuestion = isAllErrata ? isQuestion(block) : asks(block) || markerIn(textOf(block))?.field === 'answer'
    if (heads.has(from) || headings.has(from))
      passages.push({ from, opener: block, head: heads.get(from), level: headings.get(from), body: [] })
    else if (block.kind === 'heading' && !labelIn(block) && !opensQuestion)
      passages.push({ from, opener: block, level: block.level, body: [] })
    else if (isErrataTable(block)) passages.push({ from, table: block, body: [] })
    else if (block.kind === 'rule') passages.push({ from, body: [] })
    else if (table || leavesItem || (head && opensQuestion)) passages.push({ from, body: [block] })
    else body.push(block)
  }
  return passages
}

/** One erratum, or one for each pair of old and new wording. */
function errataOf(opener: Block, head: Head, body: Block[]): Stated[] {
  const { pages, book } = head
  // With nothing below it, a head that is a sentence is itself the correction.
  const isWhole =
    body.length === 0 && !head.text && /\p{Ll}.*[.!"”]$/u.test(textOf(opener).trim()) && head.title.includes(' ')
  const stop = /["”!]$/.test(head.title) && !textOf(opener).trim().endsWith('.') ? '' : '.'
  const title = isWhole ? '' : head.title
  const start = isWhole ? head.title + stop : head.text
  const [first, ...rest] = body
  const runsOn = start && first?.loose && !/[.:!?"”]$/.test(start)
  const blocks = [
    ...(start ? [newBlock('text', opener.line, start)] : []),
    ...(first ? [runsOn ? { ...first, start: 'wrap' as const } : first, ...rest] : []),
  ]
  return pairsIn(blocks).map((pair) => {
    const text = wordingOf(pair.new, opener.within)
    return {
      line: opener.line,
      lastLine: (body.at(-1) ?? opener).lastLine,
      original: originalOf([opener, ...body]),
      frame: [textOf(opener).replace(start, ''), ...pair.labels].join('\n'),
      pages,
      book,
      title: title || capitalise(inDefaultLocale(() => describePages(pages))),
      text,
      oldText: wordingOf(pair.old, opener.within) || replacedIn(text),
    }
  })
}
