import type { Writable } from 'node:stream'
import { version } from '../../../package.json'
import { type Member, writeArchive } from '../../formats/backup/archive'
import {
  FORMAT_VERSION,
  fileName,
  MANIFEST,
  type Manifest,
  partName,
  SUMMARY,
  type Summary,
} from '../../formats/backup/layout'
import { type Connection, select } from '../db/connection'
import type { Installation } from '../db/installation'
import { readValue } from '../db/large-values'
import { appliedTo, migrationsIn, missingFrom, readMigrations } from '../db/migrate'
import { readTables, type Table } from '../db/tables'
import { sha256 } from '../digest'
import { reportProgress } from '../progress'

export type Source = Pick<Installation, 'root' | 'snapshot'>

/** A part is closed once it and its files have this much. Restoring holds one in memory. */
const PART_BYTES = 8 * 1024 * 1024
const FETCH_ROWS = 100
/** Values up to this size come with their rows. */
const SMALL_BYTES = 16 * 1024

/** Rows to skip, by table. The secret would let a reader sign in as anyone; the rest needs it, or is work under way. */
const LEFT_OUT: Record<string, string> = {
  Setting: `t."key" = 'session-secret'`,
  Session: 'true',
  Throttle: 'true',
  Submission: 'true',
  Job: `t."kind" <> 'mail'`,
  JobPiece: 'true',
}

/** Values to write in place of a column's, by table. A restored copy must not send anything until an admin says so. */
const DISCONNECTED = { secret: 'NULL', isPaused: 'true' }
const REPLACED: Record<string, Record<string, string>> = { Destination: DISCONNECTED, Mailbox: DISCONNECTED }

/** Writes the whole database, as it stood at one moment, to a stream that it leaves open. */
export async function writeBackup({ root, snapshot }: Source, output: Writable): Promise<void> {
  const known = await readMigrations(migrationsIn(root))
  await snapshot(async (connection) => {
    const migrations = await appliedTo(connection)
    missingFrom(migrations, known)
    const manifest: Manifest = {
      format: 'lawspeaker-backup',
      version: FORMAT_VERSION,
      madeAt: new Date().toISOString(),
      madeBy: `Lawspeaker ${version}`,
      migrations,
    }
    const members = membersOf(connection, manifest, await readTables(connection))
    await writeArchive(members, output)
  })
}

async function* membersOf(connection: Connection, manifest: Manifest, tables: Table[]): AsyncGenerator<Member> {
  const json = (name: string, value: object): Member => ({
    name,
    bytes: Buffer.from(`${JSON.stringify(value, null, 2)}\n`),
  })
  const summary: Summary = { rows: {}, files: 0 }
  yield json(MANIFEST, manifest)
  for (const [index, table] of tables.entries()) {
    reportProgress('writing', index, tables.length)
    const files = new Set<string>()
    let lines: string[] = []
    let size = 0
    let parts = 0
    let count = 0
    const closePart = (): Member => {
      const part = { name: partName(table.name, ++parts), bytes: Buffer.from(`${lines.join('\n')}\n`) }
      files.clear()
      lines = []
      size = 0
      return part
    }
    for await (const { line, contents } of rowsOf(connection, table)) {
      for (const bytes of contents) {
        const name = fileName(sha256(bytes))
        if (files.has(name)) continue
        files.add(name)
        size += bytes.length
        summary.files++
        yield { name, bytes }
      }
      lines.push(line)
      size += line.length
      count++
      if (size >= PART_BYTES) yield closePart()
    }
    if (lines.length > 0) yield closePart()
    summary.rows[table.name] = count
  }
  yield json(SUMMARY, summary)
}

/** Each row as JSON, with the SHA-256 of its bytes in their place. Large bytes are read one field at a time. */
async function* rowsOf(
  connection: Connection,
  { name, columns }: Table,
): AsyncGenerator<{ line: string; contents: Uint8Array[] }> {
  const binary = columns.filter(({ isBytes }) => isBytes).map((column) => column.name)
  const smallValues = binary.map(
    (column, index) => `CASE WHEN length(t."${column}") <= ${SMALL_BYTES} THEN t."${column}" END AS bytes${index}`,
  )
  const fields = columns.map(({ name: column, isBytes }) => {
    const value = isBytes ? `encode(sha256(t."${column}"), 'hex')` : `t."${column}"`
    return `${REPLACED[name]?.[column] ?? value} AS "${column}"`
  })
  await connection.exec(`DECLARE backup NO SCROLL CURSOR FOR
    SELECT ${['t.ctid::text AS place', 'row_to_json(r)::text AS line', ...smallValues]}
    FROM "${name}" t, LATERAL (SELECT ${fields}) r
    WHERE NOT (${LEFT_OUT[name] ?? 'false'})`)
  for (;;) {
    const rows = await select<{ place: string; line: string } & Record<`bytes${number}`, Uint8Array | null>>(
      connection,
      `FETCH ${FETCH_ROWS} FROM backup`,
    )
    if (rows.length === 0) break
    for (const row of rows) {
      const { place, line } = row
      const contents: Uint8Array[] = []
      for (const [index, column] of binary.entries()) {
        const bytes = row[`bytes${index}`]
        if (bytes) contents.push(bytes)
        else if (JSON.parse(line)[column])
          contents.push(await readValue(connection, { table: name, column, where: { ctid: place } }))
      }
      yield { line, contents }
    }
  }
  await connection.exec('CLOSE backup')
}
