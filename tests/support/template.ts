import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { migrate, migrationsIn } from '../../lib/server/db/migrate'
import { scratchFolder } from './program'

/** Making and migrating a PGlite database takes seconds and loading a copy does not, so each run makes one. */
export default async function setup(project) {
  if (process.env.TEST_DATABASE_URL) return
  const folder = scratchFolder()
  const pglite = await PGlite.create()
  await migrate(pglite, migrationsIn(process.cwd()))
  writeFileSync(join(folder, 'template.tar'), Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()))
  await pglite.close()
  project.provide('template', join(folder, 'template.tar'))
  return () => rmSync(folder, { recursive: true })
}
