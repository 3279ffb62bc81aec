import { PIECE_BYTES } from './large-values'

/** Rows in one statement, which can have only so many parameters. */
const MAX_ROWS = 200

/** Cuts rows into batches for one statement each, in order. A row that is larger than a piece stands alone. */
export function batchesOf<Row>(rows: Row[], sizeOf: (row: Row) => number): Row[][] {
  const batches: Row[][] = []
  let bytes = Number.POSITIVE_INFINITY
  for (const row of rows) {
    bytes += sizeOf(row)
    const last = batches.at(-1)
    if (last && last.length < MAX_ROWS && bytes <= PIECE_BYTES) last.push(row)
    else {
      batches.push([row])
      bytes = sizeOf(row)
    }
  }
  return batches
}
