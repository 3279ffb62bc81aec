import type { Skipped } from '../../domain/imports/entry'
import { keepWithin, LIMITS } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { cleanText } from '../../domain/text'
import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'
import { filledCells, type Row, type Table, toTable } from './table'
import { type Cell, cellReader } from './xlsx-cells'

type SheetRow = Row & { isHidden: boolean }

/**
 * One table for each worksheet that has cells. A line is a row's number in its sheet. Hidden sheets, rows and columns are
 * reported as skipped, unless they are asked for.
 */
export function readXlsx(file: OfficeFile, showsHidden = false): Table[] {
  const readCell = cellReader(file)
  const targets = file.targets(file.main)
  const sheets = children(child(file.part(file.main), 'sheets'), 'sheet').map(({ attributes }) => {
    const { name = '', id = '', state = 'visible' } = attributes
    const sheet = file.part(targets.get(id) ?? '')
    const rows = rowsOf(sheet, readCell)
    const named = { name: cleanText(name), rows, skipped: [] }
    return showsHidden ? named : { ...named, ...withoutHidden(sheet, named.name, state !== 'visible', rows) }
  })
  const shown = sheets.filter(({ rows }) => rows.length > 0).length
  return sheets
    .filter(({ rows, skipped }) => rows.length + skipped.length > 0)
    .map(({ name, rows, skipped }) => {
      const table = toTable(rows, shown > 1 ? name : null)
      return { ...table, skipped: [...table.skipped, ...skipped] }
    })
}

function rowsOf(sheet: XmlElement | undefined, readCell: (cell: XmlElement) => Cell): SheetRow[] {
  const rows: SheetRow[] = []
  let line = 0
  for (const row of children(child(sheet, 'sheetData'), 'row')) {
    line = Number(row.attributes.r) || line + 1
    const cells: string[] = []
    const doubts: Cell['doubt'][] = []
    let column = -1
    for (const cell of children(row, 'c')) {
      column = cell.attributes.r ? addressOf(cell.attributes.r).column : column + 1
      const { text, doubt } = readCell(cell)
      if (text === '') continue
      keepWithin('columns', column + 1)
      cells[column] = cleanText(text)
      if (doubt) doubts[column] = doubt
    }
    const isHidden = isTrue(row.attributes.hidden) || Number(row.attributes.ht) === 0
    if (cells.length > 0)
      rows.push({ line, lastLine: line, cells: Array.from(cells, (text = '') => text), doubts, isHidden })
  }
  fillMerged(rows, children(child(sheet, 'mergeCells'), 'mergeCell'))
  return rows
}

function withoutHidden(
  sheet: XmlElement | undefined,
  name: string,
  isSheetHidden: boolean,
  all: SheetRow[],
): { rows: Row[]; skipped: Skipped[] } {
  const skipped: Skipped[] = all
    .filter(({ isHidden }) => isSheetHidden || isHidden)
    .map((row) => ({
      line: row.line,
      reason: msg('import.hiddenCells', { what: isSheetHidden ? 'sheet' : 'row', sheet: name }),
      text: filledCells(row).join(' | '),
    }))
  const rows = all.filter(({ isHidden }) => !isSheetHidden && !isHidden)

  const ranges = children(child(sheet, 'cols'), 'col').filter(({ attributes }) => isTrue(attributes.hidden))
  for (let column = 0; column < LIMITS.columns && ranges.length > 0; column++) {
    if (!ranges.some(({ attributes: { min, max } }) => Number(min) <= column + 1 && column < Number(max))) continue
    const filled = rows.filter(({ cells }) => cells[column])
    if (!filled[0]) continue
    const text = filled.map(({ cells }) => cells[column]).join('\n')
    skipped.push({ line: filled[0].line, reason: msg('import.hiddenCells', { what: 'column', sheet: name }), text })
    for (const { cells } of filled) cells[column] = ''
  }
  return { rows, skipped }
}

function isTrue(value = ''): boolean {
  return value === '1' || value === 'true'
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
