import { type Connection, select } from './connection'
import { Prisma } from './generated/client'

export interface Table {
  name: string
  /** Without those that the database derives. */
  columns: { name: string; isBytes: boolean; isTime: boolean; isSerial: boolean }[]
}

/** The functions that the migrations create. The catalogue cannot tell them from a neighbour's. */
const FUNCTIONS = [
  'guard_history',
  'guard_ruleset',
  'guard_original',
  'fold_text',
  'fold_german',
  'search_words',
  'announce_change',
]

/** Tables that a migration has dropped. An older database or backup still has them. */
const FORMER_TABLES = ['OutgoingMail']

/** Drops these tables, the enums of their columns, and the rest of what the migrations made. A neighbour's tables stay. */
export async function dropTables(connection: Connection, tables: Table[]): Promise<void> {
  const names = tables.map(({ name }) => `"${name}"`)
  const enums = await select<{ name: string }>(
    connection,
    `SELECT DISTINCT e.oid::regtype::text AS name FROM pg_type e JOIN pg_attribute a ON a.atttypid IN (e.oid, e.typarray)
     WHERE e.typtype = 'e' AND a.attrelid = ANY($1::text[]::regclass[])`,
    [names],
  )
  await connection.exec(`DROP TABLE _prisma_migrations, ${names}; DROP TYPE ${enums.map(({ name }) => name)}`)
  await connection.exec(`DROP FUNCTION IF EXISTS ${FUNCTIONS}`)
}

/** Gives the tables in the database's catalogue that are models of ours, each after those that it refers to. */
export async function readTables(connection: Connection): Promise<Table[]> {
  // A neighbour's "Job" is not ours while the migration that makes ours is missing, and "JobPiece" with it.
  const [jobs] = await select(connection, `SELECT WHERE to_regclass('"JobPiece"') IS NOT NULL`)
  const names = jobs
    ? Object.values(Prisma.ModelName)
    : [...Object.values(Prisma.ModelName).filter((name) => name !== 'Job'), ...FORMER_TABLES]
  const tables = await select<Table & { parents: string[] }>(
    connection,
    `SELECT t.relname AS name,
       (SELECT json_agg(json_build_object('name', attname, 'isBytes', atttypid = 'bytea'::regtype,
          'isTime', atttypid = 'timestamptz'::regtype,
          'isSerial', pg_get_serial_sequence(quote_ident(t.relname), attname) IS NOT NULL) ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
       (SELECT coalesce(json_agg(p.relname), '[]') FROM pg_constraint c JOIN pg_class p ON p.oid = c.confrelid
        WHERE c.conrelid = t.oid AND p.oid <> t.oid) AS parents
     FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
     WHERE n.nspname = current_schema() AND t.relkind = 'r' AND t.relname::text = ANY($1::text[]) ORDER BY 1`,
    [names],
  )
  const ordered = new Set<Table>()
  const add = (table: (typeof tables)[number]): void => {
    for (const parent of tables) if (table.parents.includes(parent.name)) add(parent)
    ordered.add(table)
  }
  tables.forEach(add)
  return [...ordered]
}
