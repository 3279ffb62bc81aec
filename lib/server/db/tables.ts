import { type Connection, select } from './connection'
import type { Migration } from './migrate'

export interface Table {
  name: string
  /** Without those that the database derives. */
  columns: { name: string; isBytes: boolean; isSerial: boolean }[]
}

/** The names that the migrations give to things of one kind. Whatever else the database holds is not ours. */
export function createdBy(migrations: Migration[], kind: 'TABLE' | 'TYPE' | 'FUNCTION'): string[] {
  const creation = new RegExp(`^CREATE ${kind} "?(\\w+)`, 'gm')
  return migrations.flatMap(({ sql }) => [...sql.matchAll(creation)].map(([, name = '']) => name))
}

/** Our tables as the database has them now, each after those that it refers to. */
export async function readTables(connection: Connection, migrations: Migration[]): Promise<Table[]> {
  const tables = await select<Table & { parents: string[] }>(
    connection,
    `SELECT t.relname AS name,
       (SELECT json_agg(json_build_object('name', attname, 'isBytes', atttypid = 'bytea'::regtype,
          'isSerial', pg_get_serial_sequence(quote_ident(t.relname), attname) IS NOT NULL) ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
       (SELECT coalesce(json_agg(p.relname), '[]') FROM pg_constraint c JOIN pg_class p ON p.oid = c.confrelid
        WHERE c.conrelid = t.oid AND p.oid <> t.oid) AS parents
     FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
     WHERE n.nspname = current_schema() AND t.relkind = 'r' AND t.relname::text = ANY($1::text[]) ORDER BY 1`,
    [createdBy(migrations, 'TABLE')],
  )
  const ordered = new Set<Table>()
  const add = (table: (typeof tables)[number]): void => {
    for (const parent of tables) if (table.parents.includes(parent.name)) add(parent)
    ordered.add(table)
  }
  tables.forEach(add)
  return [...ordered]
}
