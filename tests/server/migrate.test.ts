import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { expect, onTestFinished, test } from 'vitest'
import { migrate } from '@/lib/server/db/migrate'
import { scratchFolder } from '../support/program'

test('a migration applies once and whole; an edited one, or a database from the future, is refused', async () => {
  const [database, folder] = [await PGlite.create(), scratchFolder()]
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })))
  const write = (name, sql) => {
    mkdirSync(join(folder, name), { recursive: true })
    writeFileSync(join(folder, name, 'migration.sql'), sql)
  }

  write('1_a', 'CREATE TABLE a ()')
  write('2_b', 'CREATE TABLE b (); SELECT nonsense')
  await expect(migrate(database, folder)).rejects.toThrow('nonsense')
  write('2_b', 'CREATE TABLE b ()')
  await migrate(database, folder)
  await migrate(database, folder)

  write('2_b', 'CREATE TABLE c ()')
  await expect(migrate(database, folder)).rejects.toThrow('2_b was edited')
  rmSync(join(folder, '2_b'), { recursive: true })
  await expect(migrate(database, folder)).rejects.toThrow('newer Lawspeaker')
})

test('minutes that were stored before there was other evidence keep their bytes, and can be searched', async () => {
  const [database, folder] = [await PGlite.create(), scratchFolder()]
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })))
  for (const name of ['0001_tables', '0002_history_guards'])
    cpSync(join('prisma/migrations', name), join(folder, name), { recursive: true })
  await migrate(database, folder)
  const original = Buffer.from('Töpfe 10\0 %\r\nAngenommen.')
  await database.exec(`INSERT INTO "Ruleset" ("id", "slug", "prefix") VALUES ('r', 'kiln', 'KILN')`)
  await database.query(`INSERT INTO "Evidence" VALUES ('e', 'r', 'minutes', $1, 'salt', 'digest', 'p', now())`, [
    original,
  ])

  await migrate(database, 'prisma/migrations')
  const { rows } = await database.query(
    `SELECT * FROM "Evidence" WHERE search_words("text") @@ to_tsquery('german', 'topf')`,
  )
  expect(rows).toMatchObject([
    { threadId: 'e', text: 'Töpfe 10 %\nAngenommen.', size: original.length, salt: 'salt', digest: 'digest' },
  ])
  expect(Buffer.from(rows[0].original)).toEqual(original)
})
