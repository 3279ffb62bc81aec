import { splitSources } from '../../domain/citations/split'
import { fromMarkdown } from '../../domain/richtext/from-markdown'
import { isEmpty, type RichText } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { oneLine } from '../../domain/text'
import type { Block } from '../document/blocks'
import { toRichText } from '../document/rich-text'
import { takeNotes } from '../faq/notes'
import { cellBlocks } from './cells'

/** "… [AB 20040608] [Rules timing]", perhaps with a stray stop or quote after. */
export const TRAILING_REFERENCES = /(?:\s{0,3}\[[^[\]]{1,200}\]){1,30}[\s."']{0,3}$/

/** `formatted` is an export's copy of the answer, which counts until someone edits the answer. With no `notes`, none is looked for. */
export function readTexts(
  text: string,
  blocks: Block[],
  formatted: string | undefined,
  notes: string[] | null,
): { answer: RichText; note?: RichText } {
  const exact = formatted && fromMarkdown(formatted)
  if (exact && oneLine(toPlainText(exact)) === oneLine(text)) return { answer: exact }
  if (!notes) return { answer: toRichText(blocks) }
  const taken = takeNotes(blocks)
  const note = toRichText([...taken.notes, ...notes.flatMap((written) => cellBlocks(written))])
  return { answer: toRichText(taken.answer), note: isEmpty(note) ? undefined : note }
}

/** Each bullet of an answer that is one list of them, as a text of its own. Any other answer stays whole. */
export function bulletsOf(answer: RichText): RichText[] {
  const [list, ...rest] = answer.content
  if (list?.type !== 'bulletList' || rest.length > 0) return [answer]
  return list.content.map(({ content }) => ({ type: 'doc', content }))
}

/** A single word in brackets, such as a symbol or a flag, is not a reference. Nor is an editor's sentence. */
export function takeReferences(statement: string): { text: string; references: string[] } {
  const tail = TRAILING_REFERENCES.exec(statement.slice(-2000))?.[0] ?? ''
  const bracketed = tail.match(/\[[^[\]]+\]/g) ?? []
  const isReference = (part: string): boolean =>
    /\S\s\S|\d|:\/\//.test(part.slice(1, -1)) && !/^\[[\p{Lu} ]+\]$|^(\S+ ){7,}\p{L}+\.\]$/u.test(part)
  const text = [
    statement.slice(0, statement.length - tail.length),
    ...bracketed.filter((part) => !isReference(part)),
  ].join(' ')
  return text.trim()
    ? { text, references: bracketed.filter(isReference).map((part) => oneLine(part.slice(1, -1))) }
    : { text: statement, references: [] }
}

/** Several columns nest. One cell can give a path with "›", and several sections on lines of their own. */
export function sectionsOf(cells: string[]): string[][] {
  const pathOf = (text: string): string[] =>
    text
      .split(/ [›>] /)
      .map(oneLine)
      .filter(Boolean)
  return cells.length === 1
    ? (cells[0] as string)
        .split('\n')
        .map(pathOf)
        .filter((path) => path.length > 0)
    : [cells.flatMap(pathOf)]
}

export function citationsOf(sources: string[], page: string | undefined, isExport: boolean): string[] {
  const citations = sources
    .flatMap((source) => source.split('\n'))
    .flatMap((source) => (isExport ? oneLine(source) || [] : splitSources(source)))
  if (!page) return citations
  const pinpoint = /^\d/.test(page) ? `${/\D/.test(page) ? 'pages' : 'page'} ${page}` : page
  return [oneLine(`${citations[0] ?? ''} ${pinpoint}`), ...citations.slice(1)]
}
