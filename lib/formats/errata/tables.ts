import { inDefaultLocale } from '@/lib/domain/messages/locale'
import { guessFields } from '../../domain/imports/columns'
import type { FileErratum } from '../../domain/imports/errata'
import { ERRATA_COLUMN, erratumFieldNamed, guessErratumFields } from '../../domain/imports/erratum-columns'
import { describePages, readPages } from '../../domain/pages'
import { toPlainText } from '../../domain/richtext/plain-text'
import { capitalise, oneLine } from '../../domain/text'
import { type Block, type Document, newBlock, textOf } from '../document/blocks'
import { toRichText } from '../document/rich-text'
import { unwrap } from '../document/unwrap'
import { cellBlocks } from '../records/cells'
import type { Row, Table } from '../records/table'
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
      title: title || (pages.length > 0 ? capitalise(inDefaultLocale(() => describePages(pages))) : ''),
      text,
      oldText: wordingOf(unwrap(cellsOf('old')[0] ?? [])) || replacedIn(text),
    }
  })
}

/** The columns of a table of errata that have values, and that no part of an erratum takes. */
export function unusedColumnsIn({
  rows: [header = [], ...rows] = [],
}: Block): { name: string; values: string[]; hasSentences: boolean }[] {
  const fields = guessErratumFields(header.map(lineIn)) ?? []
  return header.flatMap((name, column) => {
    const field = fields[column]
    const isUsed = field === 'title' || field === 'new' || (field && fields.indexOf(field) === column)
    const values = isUsed ? [] : rows.flatMap((row) => lineIn(row[column]) || [])
    const hasSentences = values.some((text) => /\S\s.*[.!]$|(\S+\s){4}/.test(text.slice(-200)))
    return values.length > 0 ? { name: lineIn(name), values, hasSentences } : []
  })
}

const NO_ERRATUM = /^(no|keine?) (errat(a|um)|changes?|änderung(en)?)\.?$/i

/** Parts a table of rulings that has a column named "Errata" into one of errata and one of rulings. Any other stays whole. */
export function splitOffErrata(table: Table): Table[] {
  const { header, rows } = table
  const column = header.findIndex((name) => ERRATA_COLUMN.test(name))
  const isPlace = (name: string): boolean => /^(title|page|book)$/.test(erratumFieldNamed(name) ?? '')
  const kept = header.flatMap((name, at) => (at === column || isPlace(name) ? at : []))
  const answer = guessFields(header).indexOf('answer')
  if (column < 0 || answer < 0 || guessErratumFields(header)) return [table]
  const pick = (cells: string[]): string[] => kept.map((at) => cells[at] ?? '')
  const corrects = ({ cells }: Row): boolean =>
    /\S\s+\S/.test(cells[column] ?? '') &&
    !NO_ERRATUM.test(cells[column]?.trim() ?? '') &&
    kept.some((at) => at !== column && cells[at]?.trim())
  if (!guessErratumFields(pick(header)) || !rows.some(corrects)) return [table]

  const errata = rows.filter(corrects).map((row) => ({ ...row, cells: pick(row.cells) }))
  const rulings = rows.flatMap((row) => {
    if (!corrects(row)) return row
    const isOnlyErratum = !row.cells[answer]?.trim() && !row.cells.some((text) => text.trim().endsWith('?'))
    return isOnlyErratum ? [] : { ...row, cells: row.cells.with(column, '') }
  })
  return [
    { ...table, header: pick(header), rows: errata, skipped: [] },
    { ...table, rows: rulings },
  ]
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
