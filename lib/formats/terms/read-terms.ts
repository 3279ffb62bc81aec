import { listedInQuotes } from '@/lib/domain/text'
import { isEqual } from '../../domain/canonical-json'
import type { Column } from '../../domain/imports/columns'
import type { Findings } from '../../domain/imports/entry'
import type { TermColumn, TermField } from '../../domain/imports/term-columns'
import { guessTermColumns, isNameOfRuling, TERM_FIELDS } from '../../domain/imports/term-columns'
import type { FileTerm } from '../../domain/imports/terms'
import type { Message } from '../../domain/messages/message'
import { msg } from '../../domain/messages/message'
import { invalid, refusingAt } from '../../domain/refusal'
import { linesAsText } from '../../domain/richtext/canonicalise'
import type { RichText } from '../../domain/richtext/nodes'
import { isEmpty } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { oneLine, shorten } from '../../domain/text'
import { checkPassages } from '../checks/check-reading'
import { readHtml } from '../document/html'
import { looksLikeMarkdown } from '../document/markdown'
import { toRichText } from '../document/rich-text'
import { withBreaks } from '../document/tagged-text'
import { witnessOfHtml } from '../document/witness'
import { readCell, unguardCell } from '../records/cells'
import type { ChosenColumns } from '../records/mapping'
import { columnNamed } from '../records/mapping'
import type { Row, Table } from '../records/table'
import { filledCells } from '../records/table'
import { FACE_NAMES, FACE_TEXTS } from './term-tables'

export interface TermReading extends Omit<Findings, 'entries'> {
  terms: FileTerm[]
  columns: Column<TermField>[]
  problem?: Message
}

/** Any tag. A game's lists have their own, such as <trace>. */
const TAG = /<\/[a-z][\w-]*>|<(br|img|hr)\b[^<>]*>|&(amp|lt|gt|quot|nbsp|[mn]dash|#\d+|#x[\da-f]+);/i

/** Each row with a name is a term. `chosen` says what a column holds, where the guess is wrong. */
export function readTerms(tables: Table[], chosen: ChosenColumns = {}): TermReading {
  const reading: TermReading = {
    terms: [],
    skipped: tables.flatMap(({ skipped }) => skipped),
    warnings: [],
    columns: [],
  }
  for (const table of tables) {
    const columns = columnsOf(table, chosen)
    const sampleOf = (at: number): string => table.rows.find(({ cells }) => cells[at]?.trim())?.cells[at] ?? ''
    const isFace = (name: string): boolean => name === FACE_NAMES || name === FACE_TEXTS
    const shown = table.header.flatMap((name, at) =>
      isFace(name) ? [] : { name, field: null, ...columns[at], sample: shorten(oneLine(sampleOf(at)), 80) },
    )
    reading.columns.push(...shown)
    const unused = shown.filter(({ field, sample }) => !field && sample).map(({ name }) => name)
    const line = table.rows[0]?.line ?? 1
    if (unused.length > 0) reading.skipped.push({ line, reason: msg('import.columnsNotUsed'), text: unused.join(', ') })
    const has = (field: TermField): boolean => columns.some((column) => isEqual(column, { field }))
    if (has('name') || (has('id') && has('text') && !table.header.some(isNameOfRuling)))
      for (const row of table.rows)
        refusingAt(msg('import.entryLineCannot', { line: row.line }), () => readRow(table, row, columns, reading))
  }
  if (reading.terms.length > 0) return reading
  const names = listedInQuotes(reading.columns.map(({ name }) => name))
  return { ...reading, problem: msg('import.whichNames', { hasColumns: names !== '', names }) }
}

function columnsOf({ header }: Table, chosen: ChosenColumns): (TermColumn | null)[] {
  const columns = guessTermColumns(header)
  for (const [name, given] of Object.entries(chosen)) {
    const at = columnNamed(header, name)
    const field = TERM_FIELDS.find((known) => known === given)
    if (given && !field) throw invalid('columns', msg('import.columnCanHold', { fields: TERM_FIELDS.join(', ') }))
    if (at < 0) continue
    // Several columns can make up the text, and the aliases.
    const rival =
      field === 'text' || field === 'aliases' ? -1 : columns.findIndex((column) => isEqual(column, { field }))
    if (rival >= 0) columns[rival] = null
    columns[at] = field ? { field } : null
  }
  return columns
}

function readRow({ header }: Table, row: Row, columns: (TermColumn | null)[], reading: TermReading): void {
  const { line } = row
  const cell = (at: number): string => unguardCell(row.cells[at] ?? '').trim()
  const cellsOf = (wanted: TermColumn): string[] =>
    columns.flatMap((column, at) => (isEqual(column, wanted) && cell(at)) || [])
  const lineOf = (wanted: TermColumn): string | undefined => {
    const [text] = cellsOf(wanted)
    return (text && oneLine(TAG.test(text) ? toPlainText(readText(text, row, reading)) : text)) || undefined
  }
  const textOf = (texts: string[]): RichText | undefined => {
    const text = texts.length > 0 ? readText(texts.join('\n\n'), row, reading) : undefined
    return text && !isEmpty(text) ? text : undefined
  }
  const name = lineOf({ field: 'name' })
  const externalId = lineOf({ field: 'id' })
  // A translation may have only a card's text.
  if (!name && !(externalId && cellsOf({ field: 'text' }).length > 0)) {
    reading.skipped.push({ line, reason: msg('import.rowHasNoName'), text: filledCells(row).join(' | ') })
    reading.warnings.push({ line, message: msg('import.termHasNoName') })
    return
  }
  const languages = new Set(columns.flatMap((column) => column?.language ?? []))
  const translations = [...languages]
    .map((language) => ({
      language,
      name: lineOf({ field: 'name', language }),
      text: textOf(cellsOf({ field: 'text', language })),
    }))
    .flatMap(({ language, ...translation }) => (translation.name || translation.text ? [[language, translation]] : []))
  const aliases = [
    ...cellsOf({ field: 'aliases' }).flatMap((list) => list.split(list.includes('\n') ? '\n' : /[,;]/)),
    ...cell(header.indexOf(FACE_NAMES)).split('\n'),
  ]
  reading.terms.push({
    line,
    externalId,
    name,
    aliases: aliases.map(oneLine).filter(Boolean),
    text: textOf([...cellsOf({ field: 'text' }), cell(header.indexOf(FACE_TEXTS))].filter(Boolean)),
    set: lineOf({ field: 'set' }),
    picture: cellsOf({ field: 'picture' })[0],
    translations: Object.fromEntries(translations),
  })
}

/** A card's text keeps its lines. Without any markup it is taken letter for letter, since "- 1" there is no bullet. */
function readText(text: string, { line }: Row, { warnings }: TermReading): RichText {
  const isHtml = TAG.test(text)
  if (!isHtml && !looksLikeMarkdown(text)) return linesAsText(text)
  const document = isHtml
    ? { ...readHtml(withBreaks(text), false, false), witness: witnessOfHtml(text) }
    : readCell(text, true)
  const read = toRichText(document.blocks)
  const left = document.skipped.map((passage) => ({ ...passage, line }))
  const doubts = checkPassages([{ line, lastLine: line, text: toPlainText(read) }], { ...document, skipped: left })
  warnings.push(...doubts.map(({ message }) => ({ line, message })))
  return read
}
