import type { Skipped, Warning } from '../../domain/imports/entry'
import type { FileErratum } from '../../domain/imports/errata'
import { keepWithin } from '../../domain/imports/limits'
import { type Message, msg } from '../../domain/messages/message'
import { describePages } from '../../domain/pages'
import { refusingAt } from '../../domain/refusal'
import { toPlainText } from '../../domain/richtext/plain-text'
import { capitalise, oneLine } from '../../domain/text'
import { type Block, type Document, newBlock, originalOf, textOf } from '../document/blocks'
import { markerIn } from '../document/markers'
import { toRichText } from '../document/rich-text'
import { unwrap } from '../document/unwrap'
import { type Head, INSTRUCTION, mayBeHead } from './heads'
import { descend, findRoles, type Heading, headingOf, PLAIN } from './outline'

const QUOTED = `["“„«'‘]([^\\n]{1,2000}?)["”“»'’]`
/** `Change "old words" to "…`, in English or German. The group is the old words. */
const OLD_WORDING = new RegExp(
  `(?:change|replace|ersetze|ändere)[^"“„«\\n:]{0,60}? ${QUOTED},? (?:to|with|by|durch|in):? ["“„«'‘]`,
  'gi',
)

/** Whether a document is a list of errata: it has no marked question, and its passages open with their pages. */
export function looksLikeErrata({ blocks }: Document, name: string): boolean {
  if (blocks.some(isQuestionOrAnswer)) return false
  const { heads, headings } = findRoles(blocks, (book) => book.length < 60 && !INSTRUCTION.test(book))
  const textAt = (index: number): string => textOf(blocks[index] ?? { spans: [] })
  const instructions = [...heads].filter(([index, { text }]) =>
    INSTRUCTION.test((text || textAt(index + 1)).slice(0, 80)),
  )
  const saysSo = [name, ...[...headings.keys()].map(textAt)].some((text) => /errat|korrektur/i.test(text))
  // A question need not end its paragraph: many a FAQ lets the answer run on after it.
  const questions = blocks.filter((block, index) => !heads.has(index) && /\?["”’)]?(?:\s|$)/.test(textOf(block))).length
  return heads.size > questions && (saysSo || instructions.length > heads.size / 2)
}

/** The line of each passage that opens as an erratum does, in a document that is read as something else. */
export function erratumLines({ blocks }: Document): number[] {
  const { heads } = findRoles(blocks, () => false)
  return [...heads].flatMap(([index, { text }]) => {
    const [block, next] = blocks.slice(index, index + 2)
    return block && INSTRUCTION.test((text || textOf(next ?? { spans: [] })).slice(0, 40)) ? block.line : []
  })
}

/** Finds the errata in a document of any format. Whatever is in none, and heads none, is reported. */
export function readErrata(
  document: Document,
  isBook: (name: string) => boolean,
): { errata: FileErratum[]; skipped: Skipped[]; warnings: Warning[] } {
  const found = { errata: [] as FileErratum[], skipped: [...document.skipped], warnings: [] as Warning[] }
  const skip = (blocks: Block[], reason: Message): void => {
    if (blocks[0]) found.skipped.push({ line: blocks[0].line, reason, text: originalOf(blocks) })
  }
  const headings: Heading[] = []
  const used = new Set<Heading>()
  let path: Heading[] = []
  let run: Heading[] = []

  for (const { opener, head, level, body } of passagesOf(document.blocks, isBook)) {
    if (opener && level !== undefined) headings.push(run[run.push(headingOf(opener, level)) - 1] as Heading)
    if (!opener || !head) {
      skip(body, body.some(isQuestionOrAnswer) ? msg('import.questionsAnswersWhich') : msg('import.textOutsideAny'))
      continue
    }
    path = descend(path, run)
    run = []
    const erratum = refusingAt(msg('import.erratumLineCannot', { line: opener.line }), () =>
      erratumOf(opener, head, body),
    )
    if (!erratum.text) {
      skip([opener], msg('import.erratumNoWording'))
      continue
    }
    for (const heading of path) used.add(heading)
    const strays = body.filter((block) => mayBeHead(oneLine(textOf(block))))
    for (const { line, raw } of strays) {
      const message = msg('import.mayOpenAnother', { raw: oneLine(raw), title: erratum.title })
      found.warnings.push({ line, message })
    }
    const chapters = path.filter(({ level }) => level === PLAIN).map(({ text }) => text)
    keepWithin(
      'entries',
      found.errata.push({ ...erratum, book: head.book, headings: path.map(({ text }) => text), chapters }),
    )
  }
  for (const { line, text } of headings.filter((heading) => !used.has(heading)))
    found.skipped.push({ line, reason: msg('import.headingNoErratum'), text })
  return { ...found, skipped: found.skipped.sort((a, b) => a.line - b.line) }
}

interface Passage {
  opener?: Block
  head?: Head
  level?: number
  body: Block[]
}

/** A passage ends at a head, a heading, a ruled line or a question. */
function passagesOf(blocks: Block[], isBook: (name: string) => boolean): Passage[] {
  const { heads, headings } = findRoles(blocks, isBook)
  // As headings, these lines are not joined to their neighbours, and `unwrap` keeps headings in their order.
  const marked = blocks.map((block, index): Block => {
    const isOpener = heads.has(index) || headings.has(index)
    return isOpener ? { ...block, kind: 'heading', level: -index - 1 } : block
  })
  const passages: Passage[] = [{ body: [] }]
  for (const block of unwrap(marked)) {
    const index = -(block.level ?? 0) - 1
    if (index >= 0) passages.push({ opener: block, head: heads.get(index), level: headings.get(index), body: [] })
    else if (block.kind === 'heading') passages.push({ opener: block, level: block.level, body: [] })
    else if (block.kind === 'rule') passages.push({ body: [] })
    else if (isQuestionOrAnswer(block) && passages.at(-1)?.head) passages.push({ body: [block] })
    else passages.at(-1)?.body.push(block)
  }
  return passages
}

function erratumOf(opener: Block, head: Head, body: Block[]): Omit<FileErratum, 'book' | 'headings' | 'chapters'> {
  const { pages } = head
  // With nothing below it, a head that is a sentence is itself the correction.
  const isWhole =
    body.length === 0 && !head.text && /\p{Ll}.*[.!"”]$/u.test(textOf(opener).trim()) && head.title.includes(' ')
  const [title, start] = isWhole
    ? ['', `${head.title}${/["”!]$/.test(head.title) && !textOf(opener).trim().endsWith('.') ? '' : '.'}`]
    : [head.title, head.text]
  const [first, ...rest] = body
  const runsOn = start && first?.loose && !/[.:!?"”]$/.test(start)
  const blocks = [
    ...(start ? [newBlock('text', opener.line, start)] : []),
    ...(first ? [runsOn ? { ...first, start: 'wrap' as const } : first, ...rest] : []),
  ]
  // Whether a break parts lines or paragraphs depends on the file's format, not on the erratum.
  const text = toPlainText(toRichText(blocks, opener.within)).replace(/\n+(?=\S)/g, '\n\n')
  const replaced = [...text.matchAll(OLD_WORDING)]
  return {
    line: opener.line,
    original: originalOf([opener, ...body]),
    pages,
    title: title || capitalise(describePages(pages)),
    text,
    oldText: replaced.length === 1 ? (replaced[0]?.[1] ?? '') : '',
  }
}

function isQuestionOrAnswer(block: Block): boolean {
  const marker = markerIn(textOf(block))
  return marker?.field === 'question' && !marker.weak
}
