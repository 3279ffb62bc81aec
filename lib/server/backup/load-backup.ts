import type { AuditAction } from '../../domain/audit'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { Member } from '../../formats/backup/archive'
import {
  fileName,
  IF_REPACKED,
  MANIFEST,
  type Manifest,
  NOT_A_BACKUP,
  readManifest,
  SUMMARY,
  summarySchema,
  tableOfPart,
} from '../../formats/backup/layout'
import { type Connection, select } from '../db/connection'
import { insertWithValue, PIECE_BYTES } from '../db/large-values'
import { apply, type Migration, missingFrom } from '../db/migrate'
import { readTables, type Table } from '../db/tables'
import { sha256 } from '../digest'
import { outageIn } from '../failure'
import { readMembers } from './read-members'

/** Gives a backup's manifest, or refuses the file. It reads only the start, and changes nothing. */
export async function checkBackup(path: string, known: Migration[]): Promise<Manifest> {
  try {
    for await (const member of readMembers(path)) return manifestIn(member, known)
  } catch (error) {
    if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) throw error
  }
  throw new Refusal('invalid', NOT_A_BACKUP)
}

/**
 * Fills a database that has none of our tables, within the caller's transaction. It builds the tables as the backup's
 * maker had them, loads the rows, and then migrates, so an old backup needs no reader of its own.
 */
export async function loadBackup(connection: Connection, path: string, known: Migration[]): Promise<void> {
  const { migrations, madeAt } = await checkBackup(path, known)
  const later = missingFrom(migrations, known, 'backup')
  const earlier = known.filter((migration) => !later.includes(migration))
  await apply(connection, earlier)
  const tables = await readTables(connection)
  const place = { name: MANIFEST }
  try {
    await loadMembers(connection, readMembers(path, tables), tables, place)
  } catch (error) {
    const cause = { name: place.name, message: (error as Error).message, ifRepacked: IF_REPACKED }
    throw outageIn(error) ?? new Refusal('invalid', msg('backup.damagedCutShort', cause))
  }
  for (const { name: table, columns } of tables) {
    for (const { name } of columns.filter(({ isSerial }) => isSerial))
      await connection.exec(
        `SELECT setval(pg_get_serial_sequence('"${table}"', '${name}'), max("${name}")) FROM "${table}"`,
      )
  }
  await apply(connection, later)
  const entry = ['operator', 'backup.restore' satisfies AuditAction, JSON.stringify({ madeAt })]
  await connection.query(
    'INSERT INTO "AuditEntry" ("actor", "action", "detail") VALUES ($1, $2, $3::text::jsonb)',
    entry,
  )
  await connection.exec(`ANALYZE ${(await readTables(connection)).map(({ name }) => `"${name}"`)}`)
}

function manifestIn({ name, bytes }: Member, known: Migration[]): Manifest {
  if (name !== MANIFEST) throw new Refusal('invalid', NOT_A_BACKUP)
  const manifest = readManifest(String(bytes))
  missingFrom(manifest.migrations, known, 'backup')
  return manifest
}

/** `place` follows the member that is being read. */
async function loadMembers(
  connection: Connection,
  members: AsyncIterable<Member>,
  tables: Table[],
  place: { name: string },
): Promise<void> {
  const files = new Map<string, Uint8Array>()
  let rows: Record<string, number> | undefined
  for await (const { name, bytes } of members) {
    place.name = name
    const table = tables.find((candidate) => candidate.name === tableOfPart(name))
    if (table) {
      await insert(connection, table, String(bytes).trimEnd().split('\n'), files)
      files.clear()
    } else if (name === SUMMARY) rows = summarySchema.parse(JSON.parse(String(bytes))).rows
    else if (name === fileName(sha256(bytes))) files.set(name, bytes)
    else if (name !== MANIFEST) throw new Error('that is no table of this backup, nor a file that fits its name')
  }
  if (!rows) throw new Error(`it has no ${SUMMARY}`)
  for (const { name } of tables) {
    const [held] = await select<{ count: number }>(connection, `SELECT count(*)::int FROM "${name}"`)
    if (held?.count !== rows[name]) throw new Error(`${name} has ${held?.count} rows, not ${rows[name]}`)
  }
}

async function insert(
  connection: Connection,
  { name, columns }: Table,
  lines: string[],
  files: Map<string, Uint8Array>,
): Promise<void> {
  const binary = columns.filter(({ isBytes }) => isBytes)
  const values = columns.map((column) =>
    column.isBytes ? `$${binary.indexOf(column) + 2}::bytea` : `r."${column.name}"`,
  )
  const sql = `INSERT INTO "${name}" (${columns.map((column) => `"${column.name}"`)})
    SELECT ${values} FROM json_populate_recordset(NULL::"${name}", $1::text::json) r`
  if (binary.length === 0) return void (await connection.query(sql, [`[${lines}]`]))

  for (const line of lines) {
    const row: Record<string, string | null> = JSON.parse(line)
    const contents = binary.map(({ name }) => {
      const digest = row[name]
      const bytes = digest ? files.get(fileName(digest)) : null
      if (bytes === undefined) throw new Error(`the file ${digest} is missing`)
      return bytes
    })
    const [large] = binary.length === 1 && (contents[0]?.length ?? 0) > PIECE_BYTES ? binary : []
    if (large) await insertWithValue(connection, { table: name, column: large.name, row }, contents[0] as Uint8Array)
    else await connection.query(sql, [`[${line}]`, ...contents])
  }
}
