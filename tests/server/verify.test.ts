import { beforeAll, expect, test } from 'vitest'
import { installation } from '@/lib/server/db/installation'
import { verify } from '@/lib/server/verify/verify'
import { OPERATOR } from '../support/club'
import { fullClub } from '../support/full-club'

const run = (sql) =>
  installation().client.$transaction(async (tx) => {
    // As a failing disk or a careless hand would, this goes past the triggers.
    await tx.$executeRawUnsafe('SET LOCAL session_replication_role = replica')
    for (const statement of sql) await tx.$executeRawUnsafe(statement)
  })

beforeAll(fullClub)

test('a club that has done everything, redactions included, is sound', async () => {
  const { checked, damage } = await verify(OPERATOR)
  expect([damage, checked.releases, checked.revisions, checked.originals > 5]).toEqual([[], 1, 5, true])
})

const [ALTERED, MISSING] = ['It no longer fits its hash.', 'It is missing.']

test.each([
  ['LedgerEntry', `UPDATE % SET "actor" = 'x' WHERE "sequence" = 3`, [['Ledger entry 3', ALTERED]]],
  ['LedgerEntry', `UPDATE % SET "body" = '7' WHERE "sequence" = 3`, [['Ledger entry 3', ALTERED]]],
  ['LedgerEntry', `DELETE FROM % WHERE "sequence" = 3`, [['Ledger entry 3', MISSING]]],
  ['LedgerEntry', `DELETE FROM % WHERE "body"->>'kind' = 'pack'`, [['Ledger entry', MISSING]]],
  [
    'LedgerEntry',
    `UPDATE % SET "hash" = 'x' WHERE "sequence" = 3`,
    [
      ['Ledger entry 3', ALTERED],
      ['Ledger entry 4', 'It does not follow from the entry before it.'],
    ],
  ],
  ['Ruleset', `UPDATE % SET "head" = 'x'`, [['The ledger’s head', 'It is not the hash of the last entry.']]],
  [
    'Revision',
    `UPDATE % SET "content" = "content" || '{"verdict": "no"}' WHERE "number" = 2`,
    [['K1-3, revision 2', ALTERED]],
  ],
  [
    'Revision',
    `UPDATE % SET "number" = 9 WHERE "number" = 2`,
    [
      ['K1-3, revision 9', 'No ledger entry names it.'],
      ['K1-3, revision 2', MISSING],
    ],
  ],
  ['Erratum', `UPDATE % SET "content" = '{}'`, [['K1-E1', ALTERED]]],
  ['Release', `UPDATE % SET "dataset" = set_byte("dataset", 99, 0)`, [['The release “One”', ALTERED]]],
  ['Release', `DELETE FROM %`, [['The release “One”', MISSING]]],
  [
    'ProposalVersion',
    `UPDATE % SET "reason" = 'Other.'`,
    [
      ['Proposal 1, version 1', ALTERED],
      ['Proposal 2, version 1', ALTERED],
    ],
  ],
  [
    'Evidence',
    `UPDATE % SET "original" = set_byte("original", 99, 7) WHERE "fileName" = 'tisch.jpg' AND "size" > 0`,
    [['tisch.jpg', ALTERED]],
  ],
  ['Evidence', `UPDATE % SET "original" = 'x' WHERE "salt" = ''`, [['The original of the note', ALTERED]]],
  ['Comment', `UPDATE % SET "text" = 'Never.'`, [['on proposal 1', ALTERED]]],
  ['Excerpt', `UPDATE % SET "text" = 'Never.'`, [['The pinned passage', ALTERED]]],
  ['Catalogue', `UPDATE % SET "content" = '{}' WHERE "id" = (SELECT min("id") FROM %)`, [['The catalogue', ALTERED]]],
])('damage to %s is named: %s', async (table, change, expected) => {
  const [{ columns }] = await installation().client.$queryRaw`
    SELECT string_agg(quote_ident(column_name), ',') AS columns FROM information_schema.columns
    WHERE table_name = ${table} AND is_generated = 'NEVER'`
  await run([`CREATE TABLE sound AS SELECT ${columns} FROM "${table}"`, change.replaceAll('%', `"${table}"`)])
  const { damage } = await verify(OPERATOR).finally(() =>
    run([`DELETE FROM "${table}"`, `INSERT INTO "${table}" (${columns}) SELECT * FROM sound`, 'DROP TABLE sound']),
  )
  expect(damage).toEqual(
    expected.map(([item, problem]) => ({ ruleset: 'k1', item: expect.stringContaining(item), problem })),
  )
})
