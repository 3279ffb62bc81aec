import { CsvError, parse } from 'csv-parse/sync'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { countLineFeeds } from '../document/blocks'
import { filledCells, namedHeader, type Row, type Table, toTable } from './table'

const SEPARATORS = ['\t', ';', ',', '|']
/** How many lines are read to find the separator. */
const SAMPLE = 200
/** Rows that are not entries: titles, headers and empty ones. */
const SPARE_ROWS = 10_000

/** A table with no header must have the same number of cells in this share of its rows. Chosen by hand. */
const EVEN_SHARE = 0.6

/**
 * The separator, if the text is a table: one of its first rows names its columns or, where it is expected to be
 * a table, most rows have the same number of cells.
 */
export function findSeparator(text: string, isExpected: boolean): string | null {
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1]
  if (declared) return declared
  const sample = text.slice(0, 100_000).split('\n', SAMPLE).join('\n')
  const trials = SEPARATORS.map((separator) => {
    const rows = rowsOf(sample, separator, true).filter((row) => filledCells(row).length > 0)
    const header = rows[namedHeader(rows)]
    const width = header?.cells.length ?? rows[rows.length >> 1]?.cells.length ?? 0
    const even = rows.filter((row) => row.cells.length === width).length / rows.length
    const isMarkup = header?.cells[0]?.trim() === '' && separator === '|'
    const isNamed = header !== undefined && filledCells(header).length > 1 && !isMarkup && (isExpected || even > 0.5)
    return {
      separator,
      score: width > 1 && (isNamed || (isExpected && even > EVEN_SHARE)) ? Number(isNamed) + even : 0,
    }
  })
  const [best] = trials.sort((a, b) => b.score - a.score)
  return best?.score ? best.separator : null
}

export function readCsv(text: string, separator: string): Table {
  keepWithin('lines', countLineFeeds(text))
  const rows = rowsOf(text.replace(/^"?sep=."?\n/i, '\n'), separator, false).filter(
    (row) => filledCells(row).length > 0,
  )
  const header = rows[namedHeader(rows)]
  const overfull =
    header &&
    rows.find((row) => row.line > header.line && row.cells.slice(header.cells.length).some((cell) => cell.trim()))
  if (overfull) {
    throw new Refusal('invalid', msg('import.lineMoreCells', { line: overfull.line }))
  }
  return toTable(rows, null)
}

function rowsOf(text: string, delimiter: string, isSample: boolean): Row[] {
  const rows: Row[] = []
  try {
    parse(withInnerQuotesDoubled(text, delimiter), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      skip_empty_lines: true,
      // Inches are written with a bare quote: 12".
      relax_quotes: true,
      on_record(cells: string[], { lines: lastLine }) {
        const line = lastLine - countLineFeeds(cells.join(''))
        keepWithin('entries', rows.length - SPARE_ROWS)
        if (!isSample) checkQuotes(cells, line)
        rows.push({ line, lastLine, cells })
        return null
      },
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const after = rows.at(-1)?.lastLine ?? 0
    if (!isSample) throw unclosed(text.split('\n').findIndex((line, index) => index >= after && line !== '') + 1)
  }
  return rows
}

/**
 * Doubles the quotes that stand alone within a quoted cell on one line: `"Up to 6" a turn."`. That is any after a number
 * and, where the file quotes every cell, any at all. The parser would keep the cell's outer quotes as text.
 */
function withInnerQuotesDoubled(text: string, delimiter: string): string {
  const separator = `[${delimiter.replace(/[\\\]^]/, '\\$&')}\\n]`
  const cellEnd = `(?:${separator}|$)`
  // Nobody quotes a single word unless they quote everything.
  const quotesAll = new RegExp(`^(?:"\\p{L}+"${separator}){2}`, 'mu').test(text.slice(0, 1000))
  // A quote that ends no cell, as in `6" a turn`.
  const inner = `${quotesAll ? '' : '(?<=[\\d¼½¾])'}"(?!${cellEnd}(?! ))`
  // A cell whose quotes are doubled already: `"Up to 6"" a turn."`.
  const wellFormed = `"[^"]*(?:""[^"]*)*"(?=${cellEnd}(?! [^"\\n]*"${cellEnd}))`
  const cell = new RegExp(`(?<=^|${separator})(?:${wellFormed}|"((?:[^"\\n]|${inner}){1,50000})"(?=${cellEnd}))`, 'g')
  return text.replace(cell, (whole, content?: string) => (content ? `"${content.replace(/""?/g, '""')}"` : whole))
}

/** A cell that still has its opening quote, a line end, and then another cell's opening quote. */
const SWALLOWED_ROWS = /^"[^"\n]*\n[^"]*[,;\t|]"/

/** The parser gives up on a quote that some later cell's quote closes, and hands back the rows between as one cell. */
function checkQuotes(cells: string[], line: number): void {
  if (cells.some((cell) => SWALLOWED_ROWS.test(cell))) throw unclosed(line)
}

function unclosed(line: number): Refusal {
  return new Refusal('invalid', msg('import.quoteOpensCell', { line }))
}
