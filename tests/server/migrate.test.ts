import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { expect, onTestFinished, test } from 'vitest'
import { migrate } from '@/lib/server/db/migrate'
import { sha256 } from '@/lib/server/digest'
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

test('versions and waiting mail of the first release learn their place in the ledger, and their link', async () => {
  const [database, folder] = [await PGlite.create(), scratchFolder()]
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })))
  for (const name of readdirSync('prisma/migrations').filter((migration) => migration < '0008'))
    cpSync(join('prisma/migrations', name), join(folder, name), { recursive: true })
  await migrate(database, folder)
  const [live, revoked] = ['a'.repeat(43), 'b'.repeat(43)]
  await database.exec(`
    INSERT INTO "Ruleset" ("id", "slug", "prefix") VALUES ('r', 'kiln', 'KILN');
    INSERT INTO "LedgerEntry" SELECT 'r', n, '', '', make_date(2020, n, 1), 'operator', '{}' FROM generate_series(1, 6) n;
    INSERT INTO "Proposal" ("id", "rulesetId", "number", "stateSince", "title", "reason", "createdBy")
      VALUES ('voted', 'r', 1, '2020-06-15', '', '', 'p'), ('drafted', 'r', 2, '2020-03-15', '', '', 'p');
    INSERT INTO "ProposalVersion" ("id", "rulesetId", "proposalId", "number", "origin", "title", "reason", "editorial",
        "changes", "digest", "policy", "electorate", "submittedBy", "submittedAt")
      SELECT n::text, 'r', 'voted', n, 'submitted', '', '', false, '[]', '', '{}', '[]', 'p', make_date(2020, 2 * n, 15)
      FROM generate_series(1, 2) n;
    INSERT INTO "AccessLink" ("id", "tokenHash", "kind", "createdBy", "expiresAt") VALUES ('l', '${sha256(live)}', 'invitation', 'p', now());
    INSERT INTO "OutgoingMail" ("id", "recipient", "subject", "body")
      VALUES ('1', '', '', 'At /join/${live}'), ('2', '', '', 'At /join/${revoked}'), ('3', '', '', 'Vote.')`)

  await migrate(database, 'prisma/migrations')
  const rowsOf = async (sql) => (await database.query(sql, [], { rowMode: 'array' })).rows
  expect(await rowsOf('SELECT "sequence" FROM "ProposalVersion" ORDER BY "number"')).toEqual([[2], [4]])
  expect(await rowsOf('SELECT "beganAt" FROM "Proposal" ORDER BY "number"')).toEqual([[2], [3]])
  expect(await rowsOf('SELECT "id", "linkId" FROM "Job" ORDER BY "id"')).toEqual([
    ['1', 'l'],
    ['3', null],
  ])
  expect(await rowsOf(`SELECT "kind", "letter"->>'body' FROM "Job" WHERE "id" = '3'`)).toEqual([['mail', 'Vote.']])
})
