// A file passes to and from the database in pieces. Whole, it would be copied a dozen times on its way through Prisma,
// the driver and PostgreSQL, and the embedded database never gives memory back.
import { discarded } from '../garbage'
import { type Connection, select } from './connection'
import type { Db } from './installation'

/** Storing a file in pieces four times as large took a quarter more memory. */
export const PIECE_BYTES = 256 * 1024

/** PostgreSQL unpacks a compressed value from its start for each piece, so a very large one is read in at most this many. */
const MAX_PIECES = 32

type Queryable = Pick<Connection, 'query'>

/** One `bytea` value. The names are ours, and never a user's. */
export interface Cell {
  table: string
  column: string
  where: Record<string, string>
}

export function rawOf(tx: Db): Queryable {
  return { query: async (sql, values = []) => ({ rows: await tx.$queryRawUnsafe(sql, ...values) }) }
}

/** Gives a value in pieces, and nothing if it has no row. It must not change meanwhile. */
export async function* piecesOf(connection: Queryable, { table, column, where }: Cell): AsyncGenerator<Uint8Array> {
  const conditions = Object.keys(where).map((name, index) => `"${name}" = $${index + 1}`)
  const from = `FROM "${table}" WHERE ${conditions.join(' AND ')}`
  const keys = Object.values(where)
  const [row] = await select<{ size: number | null }>(connection, `SELECT length("${column}") AS "size" ${from}`, keys)
  const size = row?.size ?? 0
  const step = Math.max(PIECE_BYTES, Math.ceil(size / MAX_PIECES))
  for (let start = 0; start < size; start += step) {
    const sql = `SELECT substring("${column}" FROM ${start + 1} FOR ${step}) AS "bytes" ${from}`
    for (const { bytes } of await select<{ bytes: Uint8Array }>(connection, sql, keys)) yield bytes
    discarded(step)
  }
}

export async function readValue(connection: Queryable, cell: Cell): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = []
  for await (const piece of piecesOf(connection, cell)) pieces.push(piece)
  return Buffer.concat(pieces)
}

/**
 * Inserts a row whose `column` holds these bytes. `row` has its other values as JSON would, and columns that it leaves
 * out get their defaults. Call it in a transaction: the pieces are gathered in a large object, which is then deleted.
 */
export async function insertWithValue(
  connection: Queryable,
  { table, column, row }: { table: string; column: string; row: object },
  bytes: Uint8Array,
): Promise<void> {
  const [made] = await select<{ id: string }>(connection, 'SELECT lo_create(0)::text AS "id"')
  const object = `${Number(made?.id)}::oid`
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const piece = bytes.subarray(start, start + PIECE_BYTES)
    await connection.query(`SELECT FROM lo_put(${object}, ${start}, $1::bytea)`, [piece])
    discarded(piece.length)
  }
  const json = JSON.stringify({ ...row, [column]: undefined })
  const names = Object.keys(JSON.parse(json)).map((name) => `"${name.replaceAll('"', '""')}"`)
  await connection.query(
    `INSERT INTO "${table}" (${names}, "${column}")
     SELECT ${names}, lo_get(${object}) FROM json_populate_record(NULL::"${table}", $1::text::json)`,
    [json],
  )
  await connection.query(`SELECT FROM lo_unlink(${object})`)
}
