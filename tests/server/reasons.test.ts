import { expect, test } from 'vitest'
import catalogue from '@/lib/domain/messages/en.json'
import { db, installation } from '@/lib/server/db/installation'
import { readTables } from '@/lib/server/db/tables'
import { appendToLedger } from '@/lib/server/ledger/append'
import { readLedger } from '@/lib/server/published/ledger'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { saveItem } from '@/lib/server/register/save-item'
import { writeRuleset } from '@/lib/server/scope'
import storedReasons from '../domain/stored-reasons.json'
import { checkChain, newClub } from '../support/club'

test('a generated reason is stored as a code, an older one keeps its words, and a name is redacted from both', async () => {
  const { ada, ruleset, view } = await newClub()
  const reasons = async () => (await readLedger(await view(), { size: 3 })).items.map(({ reason }) => reason)
  await saveItem(ada, { ruleset, kind: 'publications', id: null, fields: { name: 'Notes of Anna Roth' } })
  const stored = await db().ledgerEntry.findFirst({
    where: { ruleset: { slug: ruleset } },
    orderBy: { sequence: 'desc' },
  })
  expect(stored.body.reason).toEqual({
    code: 'reason.savedItem',
    params: { isNew: true, kind: 'publications', name: 'Notes of Anna Roth' },
  })
  const older = { kind: 'register', reason: 'Edited {this} for Anna Roth' }
  await writeRuleset(ada, ruleset, 'edit-register', (scope) => appendToLedger(scope, older))
  expect((await reasons()).slice(0, 2)).toEqual([older.reason, 'Added the publication “Notes of Anna Roth”'])

  await redactPerson(ada, { ruleset, name: 'Anna Roth' })
  expect(await reasons()).toEqual([
    'Redacted a name',
    'Edited {this} for [redacted]',
    'Added the publication “Notes of [redacted]”',
  ])
  await checkChain(ruleset)
})

test('each reason in the catalogue is on the list of those that must stay', () => {
  const codes = Object.keys(catalogue).filter((code) => code.startsWith('reason.'))
  expect(Object.keys(storedReasons).sort()).toEqual(codes.sort())
})

test('a backup takes every table that the migrations make', async () => {
  const tables = await installation().snapshot(readTables)
  const made = await db().$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`
  expect([...tables.map(({ name }) => name), '_prisma_migrations'].sort()).toEqual(
    made.map((row) => row.tablename).sort(),
  )
})
