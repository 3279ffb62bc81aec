import { DAY_MS } from '../../domain/dates/days'
import { serialDate } from '../../domain/dates/read-date'
import { keepWithin } from '../../domain/imports/limits'
import { cleanText } from '../../domain/text'
import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'
import { type Row, type Table, toTable } from './table'

/** The formats that Excel has built in and so does not spell out. */
const BUILT_IN: Record<string, string> = {
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
  14: 'dd.mm.yy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'dd.mm.yy h:mm',
}
/** Old Mac workbooks count their days from 1904, not from 1900. */
const DAYS_TO_1904 = 1462

interface Workbook {
  strings: string[]
  /** By a cell's style. */
  formats: string[]
  /** By a cell's style: whether its font is struck through. */
  struck: boolean[]
  /** What to add to a date's number. */
  epoch: number
}

/** One table for each worksheet that has cells. A line is a row's number in its sheet. */
export function readXlsx(file: OfficeFile): Table[] {
  const book = file.part(file.main)
  const styles = file.part('xl/styles.xml')
  const custom = new Map(
    children(child(styles, 'numFmts'), 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  )
  const fonts = children(child(styles, 'fonts'), 'font')
  const workbook: Workbook = {
    strings: children(file.part('xl/sharedStrings.xml'), 'si').map(stringOf),
    formats: children(child(styles, 'cellXfs'), 'xf').map(
      ({ attributes: { numFmtId = '' } }) => custom.get(numFmtId) ?? BUILT_IN[Number(numFmtId)] ?? '',
    ),
    struck: children(child(styles, 'cellXfs'), 'xf').map(({ attributes }) =>
      isStruck(fonts[Number(attributes.fontId)]),
    ),
    epoch: /^(1|true)$/.test(child(book, 'workbookPr')?.attributes.date1904 ?? '') ? DAYS_TO_1904 : 0,
  }
  const targets = file.targets(file.main)
  const sheets = children(child(book, 'sheets'), 'sheet')
    .map(({ attributes: { name = '', id = '' } }) => ({
      name,
      rows: rowsOf(file.part(targets.get(id) ?? ''), workbook),
    }))
    .filter(({ rows }) => rows.length > 0)
  return sheets.map(({ name, rows }) => toTable(rows, sheets.length > 1 ? cleanText(name) : null))
}

function rowsOf(sheet: XmlElement | undefined, workbook: Workbook): Row[] {
  const rows: Row[] = []
  let line = 0
  for (const row of children(child(sheet, 'sheetData'), 'row')) {
    line = Number(row.attributes.r) || line + 1
    const cells: string[] = []
    let column = -1
    for (const cell of children(row, 'c')) {
      column = cell.attributes.r ? addressOf(cell.attributes.r).column : column + 1
      const text = cleanText(cellText(cell, workbook))
      if (text === '') continue
      keepWithin('columns', column + 1)
      cells[column] =
        workbook.struck[Number(cell.attributes.s ?? 0)] && !text.includes('[struck out: ') ? struckOut(text) : text
    }
    if (cells.length > 0) rows.push({ line, lastLine: line, cells: Array.from(cells, (text = '') => text) })
  }
  fillMerged(rows, children(child(sheet, 'mergeCells'), 'mergeCell'))
  return rows
}

/** A cell that is merged down a column speaks for each of its rows. */
function fillMerged(rows: Row[], merges: XmlElement[]): void {
  const positions = new Map(rows.map((row, index) => [row.line, index]))
  for (const { attributes } of merges) {
    const [from, to] = (attributes.ref ?? '').split(':').map(addressOf)
    const first = positions.get(from?.line ?? 0)
    const text = first !== undefined && from && rows[first]?.cells[from.column]
    if (!text || !to) continue
    for (
      let index = first + 1, row = rows[index];
      row && row.line <= to.line && !row.cells[from.column];
      row = rows[++index]
    ) {
      row.cells[from.column] = text
      row.cells = Array.from(row.cells, (cell = '') => cell)
    }
  }
}

function addressOf(reference: string): { column: number; line: number } {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? ''
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  return { column: Math.max(0, column), line: Number(reference.slice(letters.length)) }
}

/** A smaller number in a column of dates is a year that someone typed. */
const FIRST_SERIAL_DATE = 3000

/** Past the year 2400. */
const LAST_SERIAL_DATE = 200_000

function cellText(cell: XmlElement, { strings, formats, epoch }: Workbook): string {
  const { t: type = 'n', s: style = '0' } = cell.attributes
  const value = child(cell, 'v')?.text ?? ''
  if (type === 's') return strings[Number(value)] ?? ''
  if (type === 'inlineStr') return stringOf(child(cell, 'is'))
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE'
  // "+1 to hit" typed into a cell becomes a formula that fails. What was typed is still there.
  if (type === 'e') return child(cell, 'f')?.text || value
  const number = Number(value)
  if (type !== 'n' || value === '' || !Number.isFinite(number)) return value

  const format = (formats[Number(style)] ?? '').replace(/"[^"]*"|\[[^\]]*\]|\\./g, '').toLowerCase()
  if (format.includes('%')) return `${Number((number * 100).toPrecision(12))}%`
  const parts = format.includes('?/')
    ? [1, 2, 3, 4, 5, 6, 8, 10, 12, 20].find(
        (divisor) => Math.abs(number * divisor - Math.round(number * divisor)) < 1e-6,
      )
    : 1
  if (parts && parts > 1) return `${Math.round(number * parts)}/${parts}`
  if (/^h+:mm/.test(format) && number < 1) return new Date(Math.round(number * DAY_MS)).toISOString().slice(11, 16)
  if (!/[dy]/.test(format) || number < FIRST_SERIAL_DATE || number > LAST_SERIAL_DATE)
    return String(Number(number.toPrecision(15)))
  return serialDate(number + epoch).slice(0, format.includes('d') ? 10 : format.includes('m') ? 7 : 4)
}

function isStruck(font: XmlElement | undefined): boolean {
  const strike = child(font, 'strike')
  return strike !== undefined && !/^(0|false)$/.test(strike.attributes.val ?? '')
}

function struckOut(text: string): string {
  return text.replace(/\S(.*\S)?/s, '[struck out: $&]')
}

function stringOf(item: XmlElement | undefined): string {
  const parts = [item, ...children(item, 'r')].map((part) => {
    const text = child(part, 't')?.text ?? ''
    return isStruck(child(part, 'rPr')) ? struckOut(text) : text
  })
  return parts.join('').replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}
