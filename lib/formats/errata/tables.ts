import type { FileErratum } from '../../domain/imports/errata'
import { guessErratumFields } from '../../domain/imports/erratum-columns'
import { describePages, readPages } from '../../domain/pages'
import { toPlainText } from '../../domain/richtext/plain-text'
import { capitalise, oneLine } from '../../domain/text'
import { type Block, type Document, newBlock, textOf } from '../document/blocks'
import { toRichText } from '../document/rich-text'
import { unwrap } from '../document/unwrap'
import { cellBlocks } from '../records/cells'
import type { Table } from '../records/table'
import { replacedIn } from './wording'

export type Stated = Omit<FileErratum, 'headings' | 'chapters'>

/** An erratum's lines as its wording. Whether a break parts lines or paragraphs depends on the file's format alone. */
export function wordingOf(blocks: Block[], outside: Block['within'] = []): string {
  return toPlainText(toRichText(blocks, outside)).replace(/\n+(?=\S)/g, '\n\n')
}

function lineIn(cell: Block[] = []): string {
  return oneLine(cell.map(textOf).join(' '))
}

export function isErrataTable({ rows }: Block): boolean {
  return guessErratumFields(rows?.[0]?.map(lineIn) ?? []) !== null
}

/** An erratum for each row of a table of errata. A row with no wording gives one with no text. */
export function errataIn({ rows: [header = [], ...rows] = [] }: Block): Stated[] {
  const names = header.map(lineIn)
  const fields = guessErratumFields(names) ?? []
  let subject = ''
  return rows.flatMap((row, index) => {
    const cellsOf = (field: string | null): Block[][] => row.filter((_, column) => fields[column] === field)
    const blocks = row.flat()
    if (!blocks[0]) return []
    const page = lineIn(cellsOf('page')[0])
    const pages = readPages(page) ?? []
    // A name that is merged down several rows stands only in the first.
    const [name = '', ...details] = cellsOf('title').map(lineIn)
    subject = name || (page ? '' : subject)
    const title = [subject, ...details, pages.length > 0 || !/\w/.test(page) ? '' : page].filter(Boolean).join(', ')
    const text = cellsOf('new')
      .map((cell) => wordingOf(unwrap(cell)))
      .filter(Boolean)
      .join('\n\n')
    return {
      line: blocks[0].line,
      lastLine: blocks.at(-1)?.lastLine ?? blocks[0].line,
      original: row.flatMap((cell, column) => (cell.length > 0 ? `${names[column]}: ${lineIn(cell)}` : [])).join('\n'),
      frame: [...(index === 0 ? names : []), ...['page', 'book', 'date', null].flatMap(cellsOf).map(lineIn)].join('\n'),
      pages,
      book: lineIn(cellsOf('book')[0]),
      written: lineIn(cellsOf('date')[0]),
      title: title || (pages.length > 0 ? capitalise(describePages(pages)) : ''),
      text,
      oldText: wordingOf(unwrap(cellsOf('old')[0] ?? [])) || replacedIn(text),
    }
  })
}

/** A worksheet or a list of records as a document with one table, if its columns are those of errata. */
export function asErrataDocument({ sheet, header, rows, skipped }: Table): Document | null {
  if (!guessErratumFields(header)) return null
  const line = rows[0]?.line ?? 1
  const cells = rows.map((row) =>
    row.cells.map((text) =>
      cellBlocks(text).map((block) => ({ ...block, line: row.line, lastLine: row.lastLine, loose: false })),
    ),
  )
  const table = newBlock('table', line, '', { rows: [header.map((name) => [newBlock('text', line, name)]), ...cells] })
  return { blocks: [...(sheet ? [newBlock('heading', line, sheet, { level: 1 })] : []), table], skipped }
}
