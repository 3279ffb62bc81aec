import { splitSources } from '../../domain/citations/split'
import type { FileEntry, Skipped } from '../../domain/imports/entry'
import { refusingAt } from '../../domain/refusal'
import type { Authority } from '../../domain/register/items'
import { fromMarkdown } from '../../domain/richtext/from-markdown'
import { isEmpty, type RichText } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { oneLine } from '../../domain/text'
import { classifyLines, type Field, type Line, looksLikeMarkdown } from './classify'
import { Outline } from './outline'
import { plainAnswer } from './plain-answer'

export interface Faq {
  entries: FileEntry[]
  skipped: Skipped[]
}

/** The lines of one entry, by the marker that they follow. */
type Draft = Record<Field, Line[]> & { all: Line[] }

/** Reads the `Q:` / `Ruling:` / `Source:` layout, as plain text or Markdown. Whatever is in no entry is reported. */
export function readFaq(text: string, authorities: Authority[]): Faq {
  const lines = classifyLines(text)
  const outline = new Outline(lines, authorities)
  const faq: Faq = { entries: [], skipped: [] }
  const isMarkdown = looksLikeMarkdown(text)
  const unwrapped = !lines.some((line, index) => line.kind === 'blank' && index > 0 && lines[index + 1]?.raw.trim())
  const toRichText = (parts: string[]): RichText =>
    isMarkdown
      ? fromMarkdown(parts.join('\n').replace(/^([^\S\n]*)•[^\S\n]*/gm, '$1- '))
      : plainAnswer(parts, unwrapped)

  let afterProse = false
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] as Line
    let taken = [line]
    if (line.kind === 'heading') {
      if (afterProse) outline.dropRun()
      outline.addHeading(line)
      afterProse = false
    } else if (line.kind === 'question' || line.kind === 'answer') {
      const draft = takeEntry(lines, index, unwrapped)
      const entry = refusingAt(`The entry at line ${line.number} cannot be stored.`, () => readEntry(draft, toRichText))
      const lastLine = draft.all.findLast((part) => part.kind !== 'blank')?.number ?? line.number
      if (entry) faq.entries.push({ line: line.number, lastLine, ...outline.place(), ...entry })
      else faq.skipped.push(skip(draft.all, 'An entry with no ruling'))
      taken = draft.all
      afterProse = false
    } else if (line.kind === 'text' || line.kind === 'source') {
      taken = takeWhile(lines, index, (next) => next.kind === 'text')
      faq.skipped.push(skip(taken, line.kind === 'source' ? 'A source with no entry' : 'Text outside any entry'))
      afterProse = true
    }
    index += taken.length
  }
  return { ...faq, skipped: [...faq.skipped, ...outline.unused()].sort((a, b) => a.line - b.line) }
}

function takeEntry(lines: Line[], start: number, unwrapped: boolean): Draft {
  const draft: Draft = { question: [], answer: [], source: [], all: [] }
  let field = lines[start]?.kind as Field

  const belongs = (line: Line, index: number): boolean => {
    if (line.kind === 'heading' || line.kind === 'question') return false
    if (line.kind === 'answer') return field !== 'source' && (field === 'question' || draft.question.length > 0)
    if (line.kind === 'source') return true
    if (field !== 'source') return line.kind !== 'rule' || continuesAfter(lines, index)
    // A source ends with its paragraph, unless more sources follow or it has not begun.
    const written = draft.source.map((part) => part.text).join('')
    if (line.kind !== 'text')
      return line.kind === 'blank' && (written === '' || nextFilled(lines, index)?.kind === 'source')
    const isOpen = written === '' || written.lastIndexOf('[') > written.lastIndexOf(']') || /[/,&]$/.test(written)
    return isOpen || (!unwrapped && !/\]`?\.?$/.test(written))
  }

  for (let index = start; index < lines.length; index++) {
    const line = lines[index] as Line
    if (index > start && !belongs(line, index)) break
    if (line.kind === 'answer' || line.kind === 'source') field = line.kind
    draft.all.push(line)
    if (line.kind !== 'rule') draft[field].push(line)
  }
  return draft
}

/** A ruled line inside an entry is decoration if the entry's ruling or source comes next. */
function continuesAfter(lines: Line[], index: number): boolean {
  const kind = nextFilled(lines, index)?.kind
  return kind === 'source' || kind === 'answer'
}

function nextFilled(lines: Line[], index: number): Line | undefined {
  return lines.slice(index + 1, index + 10).find((line) => line.kind !== 'blank')
}

function readEntry(
  draft: Draft,
  toRichText: (parts: string[]) => RichText,
): Pick<FileEntry, 'question' | 'answer' | 'citations'> | null {
  // A second "Ruling:" under one question keeps its word, so that the reader sees two.
  const parts = (lines: Line[]): string[] => lines.map((line, index) => (index === 0 ? line.text : line.raw))
  const answer = toRichText(parts(draft.answer))
  if (isEmpty(answer)) return null

  const sources = draft.source.map((line) => {
    const item = line.kind === 'text' && /^[-*•]\s+(.*)$/.exec(line.text)?.[1]
    return item || line.kind === 'source' ? `\n${item || line.text}` : ` ${line.text}`
  })
  return {
    question: toPlainText(toRichText(parts(draft.question))) || null,
    answer,
    citations: sources.join('').split('\n').map(oneLine).flatMap(splitSources),
  }
}

function takeWhile(lines: Line[], start: number, belongs: (line: Line) => boolean): Line[] {
  let end = start + 1
  while (end < lines.length && belongs(lines[end] as Line)) end++
  return lines.slice(start, end)
}

function skip(lines: Line[], reason: string): Skipped {
  const text = lines.map((line) => line.raw).join('\n')
  return { line: lines[0]?.number ?? 0, reason, text: text.trim() }
}
