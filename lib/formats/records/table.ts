import { guessFields } from '../../domain/imports/columns'
import type { Skipped } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import { type Message, msg } from '../../domain/messages/message'
import { nameKey, oneLine } from '../../domain/text'

export interface Row {
  line: number
  lastLine: number
  cells: string[]
  /** The subjects that a record is listed under, outermost first. */
  subjects?: string[]
  /** By column: why a cell may not say what its writer meant. A record can have one key twice. */
  doubts?: ('date' | 'formula' | 'twice' | undefined)[]
  /** It is all that a data file says of its subject, so each bullet in it is a ruling. */
  isWholeSubject?: boolean
}

/** Records with named columns, from a spreadsheet or a data file. */
export interface Table {
  /** A worksheet's name, where a workbook has several. */
  sheet: string | null
  header: string[]
  rows: Row[]
  skipped: Skipped[]
}

/** How far down the header may stand. */
const HEADER_REACH = 30

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell.trim() !== '')
}

/** The first row that names what its columns hold. -1 if none does. */
export function namedHeader(rows: Row[]): number {
  const scores = rows.slice(0, HEADER_REACH).map((row) => {
    const fields = row.cells.length > 1000 ? [] : guessFields(row.cells).filter(Boolean)
    return fields.includes('question') || fields.includes('answer') ? fields.length : 0
  })
  const sure = scores.findIndex((score) => score >= 2)
  return sure >= 0
    ? sure
    : scores.findIndex((score, index) => score > 0 && filledCells(rows[index] as Row).every(isName))
}

/** Finds the header among rows of cells. Titles above it, and repeats of it, are reported. */
export function toTable(given: Row[], sheet: string | null): Table {
  const rows = given.filter((row) => filledCells(row).length > 0)
  const width = rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex((cell) => cell.trim() !== '') + 1), 0)
  keepWithin('columns', width)
  const named = namedHeader(rows)
  const start =
    named >= 0
      ? named
      : Math.max(
          0,
          rows.findIndex((row) => filledCells(row).length > 1),
        )
  const names = rows[start] && (named >= 0 || filledCells(rows[start]).every(isName)) ? rows[start].cells : null
  const header = Array.from({ length: width }, (_, column) => oneLine(names?.[column] ?? ''))

  const key = (cells: string[]): string => nameKey(cells.join(' ').slice(0, 500))
  const isRepeat = (row: Row): boolean => names !== null && key(row.cells) === key(names)
  const body = rows.slice(start + Number(names !== null))
  const skip =
    (reason: Message) =>
    (row: Row): Skipped => ({ line: row.line, reason, text: filledCells(row).join(' | ') })
  return {
    sheet,
    header: header.map((name, column) =>
      name && header.indexOf(name) === column ? name : `${name || 'Column'} ${column + 1}`,
    ),
    rows: body.filter((row) => !isRepeat(row)),
    skipped: [
      ...rows.slice(0, start).map(skip(msg('import.titleAboveTable'))),
      ...body.filter(isRepeat).map(skip(msg('import.theHeaderAgain'))),
    ],
  }
}

function isName(cell: string): boolean {
  return cell.length <= 40 && !/[.?!]$/.test(cell.trim())
}
