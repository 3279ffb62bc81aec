import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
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
