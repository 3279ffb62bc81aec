import { format, getFormatDateInfo, getFormatInfo } from 'numfmt'
import { serialDate } from '../../domain/dates/read-date'
import { shifted } from '../document/numbering'
import { STRUCK_OPENING } from '../document/struck'
import { fromSymbolFont } from '../document/symbols'
import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'

/** The formats that Excel has built in and so does not spell out, from ECMA-376, part 1, 18.8.30. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'mm-dd-yy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yy h:mm',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;[Red](#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;[Red](#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mmss.0',
  48: '##0.0E+0',
}
/** Old Mac workbooks count their days from 1904, not from 1900. */
const DAYS_TO_1904 = 1462
/** A smaller number in a column of dates is a year that someone typed. */
const FIRST_SERIAL_DATE = 3000
/** Past the year 2400. */
const LAST_SERIAL_DATE = 200_000

export interface Cell {
  text: string
  /** Why it may not say what its writer meant. A `date` is what Excel makes of a typed "1/2" or "3-4". */
  doubt?: 'date' | 'formula'
}

/** Gives a function that reads a cell of the workbook as Excel shows it, but with a date as year, month and day. */
export function cellReader(file: OfficeFile): (cell: XmlElement) => Cell {
  const styleSheet = file.part('xl/styles.xml')
  const custom = new Map(
    children(child(styleSheet, 'numFmts'), 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  )
  const fonts = children(child(styleSheet, 'fonts'), 'font')
  const styles = children(child(styleSheet, 'cellXfs'), 'xf').map(({ attributes: { numFmtId = '', fontId } }) => ({
    pattern: usable(custom.get(numFmtId) ?? BUILT_IN[numFmtId] ?? ''),
    font: fonts[Number(fontId)],
  }))
  const strings = children(file.part('xl/sharedStrings.xml'), 'si')
  const isFrom1904 = /^(1|true)$/.test(child(file.part(file.main), 'workbookPr')?.attributes.date1904 ?? '')

  return (cell) => {
    const { t: type = 'n', s: style = '0' } = cell.attributes
    const { pattern = '', font = undefined } = styles[Number(style)] ?? {}
    const value = child(cell, 'v')?.text ?? ''
    const formula = child(cell, 'f')?.text
    if (type === 's' || type === 'inlineStr') {
      const text = stringOf(type === 's' ? strings[Number(value)] : child(cell, 'is'), font)
      return { text: text && /@|;.*;.*;/.test(pattern) ? format(pattern, text) : text }
    }
    if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' }
    if (type === 'd') return { text: value.slice(0, 10), doubt: 'date' }
    // "+1 to hit" typed into a cell becomes a formula that fails. What was typed is still there.
    if (type === 'e' || (formula && !child(cell, 'v'))) return { text: formula || value, doubt: 'formula' }
    const number = Number(value)
    if (type !== 'n' || value === '' || !Number.isFinite(number)) return { text: inFont(value, font) }
    const shown = numberCell(number, pattern, isFrom1904 ? DAYS_TO_1904 : 0)
    return { ...shown, text: isOn(font, 'strike') ? struckOut(shown.text) : shown.text }
  }
}

/** Gives nothing for a pattern that shows a value as it is, or that cannot be read. */
function usable(pattern: string): string {
  return /^(general|@)?$/i.test(pattern) || getFormatInfo(pattern).type === 'error' ? '' : pattern
}

function numberCell(number: number, pattern: string, epoch: number): Cell {
  const plain = { text: String(Number(number.toPrecision(15))) }
  if (!pattern) return plain
  const { year, month, day } = getFormatDateInfo(pattern)
  if (!year && !day && (!month || /[hs]/i.test(pattern.replace(/"[^"]*"|\[\$[^\]]*\]/g, ''))))
    return { text: format(pattern, number, { throws: false }).replace(/\s+/g, ' ').trim() }
  if (number < FIRST_SERIAL_DATE || number > LAST_SERIAL_DATE) return plain
  const monthLength = month ? 'yyyy-mm'.length : 'yyyy'.length
  return { text: serialDate(number + epoch).slice(0, day ? undefined : monthLength), doubt: 'date' }
}

/** A run with no font of its own has the cell's. */
function stringOf(item: XmlElement | undefined, font: XmlElement | undefined): string {
  const runs = [item, ...children(item, 'r')].map((run) => {
    const written = child(run, 't')?.text ?? ''
    const text = written.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    )
    return text && inFont(text, child(run, 'rPr') ?? font)
  })
  return runs.join('')
}

function inFont(written: string, font: XmlElement | undefined): string {
  const signs = fromSymbolFont(written, (child(font, 'rFont') ?? child(font, 'name'))?.attributes.val)
  const shift = child(font, 'vertAlign')?.attributes.val
  const text = shift?.endsWith('script') ? shifted(signs, shift === 'superscript' ? 'up' : 'down') : signs
  return isOn(font, 'strike') ? struckOut(text) : text
}

function isOn(font: XmlElement | undefined, name: string): boolean {
  const setting = child(font, name)
  return setting !== undefined && !/^(0|false)$/.test(setting.attributes.val ?? '')
}

function struckOut(text: string): string {
  return text.replace(/\S(.*\S)?/s, `${STRUCK_OPENING}$&]`)
}
