// Prints the SQL that would take the migrated database to schema.prisma, and fails if there is any.
// Prisma's WebAssembly engine needs no download. It does not see triggers, which have tests of their own.
import { readdirSync, readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import { PrismaPGlite } from 'pglite-prisma-adapter'

const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')))
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': /** @type {any} */ (bindings) })
Reflect.get(bindings, '__wbg_set_wasm')(instance.exports)
Reflect.apply(/** @type {Function} */ (instance.exports.__wbindgen_start), undefined, [])

const database = await PGlite.create()
const migrations = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name))
for (const name of migrations.sort()) {
  await database.exec(readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8'))
}

const path = 'prisma/schema.prisma'
const files = [{ path, content: readFileSync(path, 'utf8') }]
const engine = await bindings.SchemaEngine.new(
  { datamodels: files.map((file) => [file.path, file.content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
)
const { exitCode, stdout } = await engine.diff({
  from: { tag: 'schemaDatasource', files, configDir: 'prisma' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
})
await database.close()

if (exitCode === 0) console.error('The migrations match the schema.')
else {
  console.error('The migrations do not match the schema. This SQL would be the next migration:')
  console.log(stdout)
  process.exitCode = 1
}
