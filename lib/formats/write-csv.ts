import { stringify } from 'csv-stringify/sync'
import { guardCell } from './records/cells'

/** Writes rows as Excel reads them. The byte order mark tells it that they are UTF-8, and no cell can be a formula. */
export function writeCsv(rows: string[][], delimiter: ',' | ';'): string {
  const guarded = rows.map((row) => row.map(guardCell))
  return stringify(guarded, { bom: true, delimiter, record_delimiter: '\r\n', quoted_match: /[\n,;]/ })
}
